#include "generator/pipeline/deck.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/base/text.hpp"
#include "generator/impose/bleed.hpp"
#include "generator/pipeline/default_card.hpp"
#include "generator/scene/draft_marks.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

using Design = Deck::Design;

/// A larger deck is laid out as it is drawn, and forgotten, so that memory does not grow with it.
constexpr std::size_t kMostKept = 256;

/// Shapes, pictures and stretches of text, on all the cards together.
constexpr std::size_t kMaxItems = 4'000'000;

std::size_t items_on(const FramePtr& side) { return side ? count_items(*side) : 0; }

const Value* field_of(const Value& card, std::string_view name) {
  return card.as<Record>() == nullptr ? nullptr : find_field(*card.as<Record>(), name);
}

/// Neighbours that are the very same record are copies.
std::vector<Design> designs_in(const Scope& scope, const Reference& deck) {
  const std::size_t dot = deck.name.find('.');
  const Value& named = scope.get(deck.name.substr(0, dot), deck.where);
  const auto* cards =
      (dot == std::string::npos ? named : named.member(deck.name.substr(dot + 1), deck.where)).as<List>();
  if (cards == nullptr || cards->empty() || cards->size() > kMaxDeck)
    fail(deck.where, fmt::format("'{}' is not a list of 1 to {} cards", deck.name, kMaxDeck));
  std::vector<Design> designs;
  for (const Value& card : *cards) {
    if (designs.empty() || card.as<Record>() == nullptr ||
        card.as<Record>() != designs.back().values.as<Record>()) {
      const int number = static_cast<int>(designs.size()) + 1;
      const Value* id = field_of(card, "id");
      designs.push_back({card, id == nullptr ? std::to_string(number) : id->as_name(deck.where), number});
    }
    ++designs.back().copies;
  }
  return designs;
}

/// An id comes before a number, for a deck whose ids are numbers.
std::optional<std::size_t> design_named(const std::string& name, const std::vector<Design>& designs) {
  auto found = std::ranges::find(designs, name, &Design::id);
  const bool ids_are_numbers =
      std::ranges::all_of(designs, [](const Design& each) { return whole_number(each.id).has_value(); });
  if (found == designs.end() && whole_number(name)) {
    found = std::ranges::find(designs, *whole_number(name), [&](const Design& each) {
      return ids_are_numbers ? *whole_number(each.id) : each.number;
    });
  }
  return found == designs.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - designs.begin()));
}

/// The first and last design of `a`, `a-b` or `a..b`.
std::optional<std::pair<std::size_t, std::size_t>> range_named(const std::string& pick,
                                                               const std::vector<Design>& designs) {
  if (const auto one = design_named(pick, designs)) return std::pair(*one, *one);
  for (const std::string_view dash : {"..", "-"}) {
    for (std::size_t at = pick.find(dash); at != std::string::npos; at = pick.find(dash, at + 1)) {
      const auto first = design_named(pick.substr(0, at), designs);
      const auto last = design_named(pick.substr(at + dash.size()), designs);
      if (first && last) return std::pair(std::min(*first, *last), std::max(*first, *last));
    }
  }
  return std::nullopt;
}

std::vector<Design> picked(const std::vector<Design>& designs, const Names& picks) {
  std::vector<bool> wanted(designs.size());
  for (const std::string& pick : picks) {
    const auto range = range_named(pick, designs);
    if (!range) continue;
    for (std::size_t i = range->first; i <= range->second; ++i) wanted[i] = true;
  }
  std::vector<Design> kept;
  std::ranges::copy_if(designs, std::back_inserter(kept),
                       [&](const Design& each) { return wanted[static_cast<std::size_t>(each.number - 1)]; });
  return kept;
}

std::vector<Design> selected(const std::vector<Design>& designs, const CardSelection& selection,
                             const PartContext& part_context) {
  List cards(designs.size());
  std::ranges::transform(designs, cards.begin(), &Design::values);
  std::vector<Design> kept;
  for (const std::size_t place :
       selection.apply(cards, part_context.scope(), part_context.language().source().tag()))
    kept.push_back(designs[place]);
  return kept;
}

}  // namespace

Deck::Deck(std::shared_ptr<const PartContext> part_context, const Piece& piece, bool whole, LayoutLog& log)
    : part_context_(std::move(part_context)),
      piece_(piece),
      format_(piece.format),
      designs_(designs_in(part_context_->scope(), piece.deck)) {
  const PrintOptions& options = part_context_->options();
  if (options.card_format.size) format_.size = options.card_format.size;
  if (options.card_format.landscape) format_.landscape = true;
  if (!whole && !options.cards.empty()) designs_ = picked(designs_, options.cards);
  if (piece.selection.filter || !piece.selection.sort.empty()) {
    designs_ = selected(designs_, piece.selection, *part_context_);
    if (designs_.empty() && (whole || options.cards.empty()))
      fail(piece.selection.filter->where, "no card passes this filter");
  }
  for (std::size_t i = 0; i < designs_.size(); ++i) cards_.insert(cards_.end(), designs_[i].copies, i);
  slots_ = std::vector<Slot>(designs_.size());
  if (designs_.empty()) return;

  // A back that can be laid out without its card is the same for all, and is made once.
  LayoutLog trial;
  const Side back = piece.two_sided
                        ? make_side(piece.back, nullptr, "the back of " + part_context_->subject(), trial)
                        : Side();
  if (trial.diagnostics.errors() == 0) {
    shared_back_ = back;
    log.add(trial);
  }
  const std::shared_ptr<const Card> first = make_card(0);
  slots_.front().card = first;
  log.add(first->log);
  if (first->front.art->size == Size()) throw Error(first->log.diagnostics);
  size_ = first->front.art->size;
  bleeds_ = first->front.bled || first->back.bled;
}

std::string Deck::name_of(std::size_t design) const {
  const Value* title = field_of(designs_[design].values, "title");
  return title == nullptr || title->is_none()
             ? designs_[design].id
             : part_context_->plain(*title, {{"card", designs_[design].values}});
}

std::vector<FramePtr> Deck::lay(const Reference& side, const Design* design, const std::string& subject,
                                LayoutLog& log) const {
  const Record names = design == nullptr ? Record() : Record{{"card", design->values}};
  std::string name = side.name;
  Location asked_at = side.where;
  if (side.choice) {
    const Value chosen = piece_.selection.evaluate_for(design == nullptr ? Value() : design->values,
                                                       *side.choice, part_context_->scope());
    if (chosen.is_none())
      fail(side.where, "this names no template for " + subject, "give a blank cell one with 'or'");
    name = chosen.as_name(side.where);
    if (origin_of(chosen).source) asked_at = origin_of(chosen);
  }
  const Template& source = part_context_->build().loaded(name, log.diagnostics, asked_at);
  const auto lay_with = [&](const Record& given, LayoutLog& own) {
    return part_context_->lay(name, given, subject, own, format_);
  };
  if (design == nullptr || !source.builds_on(kDefaultCard)) return lay_with(names, log);
  if (!piece_.file) fail(side.where, fmt::format("'{}' is for a deck in a file", kDefaultCard));
  const auto row = static_cast<std::size_t>(design->number - 1);
  return DefaultCard(*part_context_, source, *piece_.file, row, design->values, subject, log.diagnostics)
      .fit(lay_with, log);
}

Deck::Side Deck::make_side(const Reference& side, const Design* design, const std::string& subject,
                           LayoutLog& log) const {
  Side made{std::make_shared<const Frame>(Frame{size_})};
  const bool is_made = log.diagnostics.attempt([&] {
    const std::vector<FramePtr> pages = lay(side, design, subject, log);
    if (pages.size() > 1) fail(side.where, "a card's template makes one page");
    if (pages.empty()) log.diagnostics.stop_on_error();
    if (pages.empty()) fail(side.where, "this template makes no page for " + subject);
    made = {pages.front(), with_bleed(pages.front())};
  });
  if (!is_made && part_context_->options().draft) {
    const Size blank = size_ == Size() ? format_.size.value_or(card_size(0)) : size_;
    made = {marked_as_faulty(std::make_shared<const Frame>(Frame{blank}))};
  }
  const bool is_inspected =
      log.diagnostics.errors() == 0 &&
      (part_context_->build().purpose() != Purpose::print || part_context_->options().guides);
  if (const auto words = is_inspected ? text_outside_safe_zone(*made.art) : std::nullopt) {
    log.diagnostics.add(
        {fmt::format("'{}' is outside the safe zone of {}, and a cut may take it", *words, subject),
         side.where,
         fmt::format("keep text {:.1f} mm inside the edge; --guides shows where",
                     safe_margin(made.art->size).mm()),
         Diagnostic::Severity::warning, "safe-zone", Diagnostic::Flaw::none, "safe zone of " + side.name,
         subject});
  }
  return made;
}

void Deck::refuse_as_too_rich() const {
  is_too_rich_ = true;
  fail(piece_.front.where,
       fmt::format("{} cards like these are past the limit of {} shapes, pictures and lines of text",
                   cards_.size(), kMaxItems));
}

std::shared_ptr<const Deck::Card> Deck::make_card(std::size_t design) const {
  if (is_too_rich_) refuse_as_too_rich();
  Card card{{}, shared_back_, {}};
  std::string name = designs_[design].id;
  card.log.diagnostics.attempt([&] { name = name_of(design); });
  const std::string subject = fmt::format("the card '{}'", name);
  card.front = make_side(piece_.front, &designs_[design], subject, card.log);
  if (has_backs() && !has_one_back())
    card.back = make_side(piece_.back, &designs_[design], subject, card.log);
  if ((items_on(card.front.art) + items_on(card.back.art)) * cards_.size() > kMaxItems) refuse_as_too_rich();
  const Size size = card.front.art->size;
  if (card.log.diagnostics.errors() == 0) {
    if (design > 0 && !size.is_about(size_))
      card.log.diagnostics.error(piece_.front.where, "the cards of a deck must be one size");
    if (has_backs() && !size.is_about(card.back.art->size))
      card.log.diagnostics.error(piece_.back.where, "the backs are not the size of the fronts",
                                 "give the part a 'size' for both");
  }
  if (part_context_->options().draft) card.log.make_errors_warnings();
  return std::make_shared<const Card>(std::move(card));
}

std::shared_ptr<const Deck::Card> Deck::card(std::size_t design, LayoutLog& log) const {
  Slot& slot = slots_[design];
  const std::scoped_lock guard(slot.lock);
  std::shared_ptr<const Card> card = slot.card ? slot.card : make_card(design);
  if (designs_.size() <= kMostKept || designs_[design].copies > 1) slot.card = card;
  log.add(card->log);
  return card;
}

void require_picks(const BuildContext& context, const std::vector<const Part*>& parts) {
  Names unknown = context.options().cards;
  if (unknown.empty()) return;
  Names ids;
  for (const Part* part : parts) {
    for (const Piece& piece : part->pieces) {
      if (!piece.has_deck()) continue;
      const std::vector<Design> designs = designs_in(Scope(context.values()), piece.deck);
      std::erase_if(unknown, [&](const std::string& pick) { return range_named(pick, designs).has_value(); });
      std::ranges::transform(designs, std::back_inserter(ids), &Design::id);
    }
  }
  if (unknown.empty()) return;
  if (ids.empty())
    fail_usage(
        fmt::format("--cards picks from a deck, and these parts of '{}' have none", context.kit().name));
  fail_usage(fmt::format("--cards has '{}', which is no card of '{}'", unknown.front(), context.kit().name),
             nearest(unknown.front(), ids) ? suggest(unknown.front(), ids)
                                           : "give ids, numbers or ranges, as in 4,7-9");
}

}  // namespace hustings
