#include "generator/pipeline/deck.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/impose/bleed.hpp"
#include "generator/pipeline/default_card.hpp"
#include "generator/scene/draft_marks.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

constexpr const char* kRunOnBack = "deck/run-on";

/// A larger deck is laid out as it is drawn, and forgotten, so that memory does not grow with it.
constexpr std::size_t kMostKept = 256;

/// Shapes, pictures and stretches of text, on all the cards together.
constexpr std::size_t kMaxItems = 4'000'000;

std::size_t items_on(const FramePtr& side) { return side ? count_items(*side) : 0; }

}  // namespace

Deck::Deck(std::shared_ptr<const PartContext> part_context, const Piece& piece, bool whole, LayoutLog& log)
    : part_context_(std::move(part_context)),
      piece_(piece),
      format_(piece.format),
      designs_(designs_of(piece, *part_context_, whole)) {
  const PrintOptions& options = part_context_->options();
  if (options.card_format.size) format_.size = options.card_format.size;
  if (options.card_format.landscape) format_.landscape = true;
  if (options.card_format.shape) format_.shape = options.card_format.shape;
  for (std::size_t i = 0; i < designs_.size(); ++i) cards_.insert(cards_.end(), designs_[i].copies, i);
  slots_ = std::vector<Slot>(designs_.size());
  if (designs_.empty()) return;

  find_shape(log);

  // A back that can be laid out without its card is the same for all, and is made once.
  if (!piece.back.name.empty()) {
    LayoutLog trial;
    const std::string subject = "the back of " + part_context_->subject();
    const Side back =
        make_side(piece.back, subject, trial, [&] { return lay(piece.back, nullptr, subject, trial); });
    if (trial.diagnostics.errors() == 0) {
      shared_back_ = back;
      log.add(trial);
    }
  }
  const std::shared_ptr<const Card> first = make_card(0);
  slots_.front().card = first;
  log.add(first->log);
  if (first->front.art->size == Size()) throw Error(first->log.diagnostics);
  size_ = first->front.art->size;
  bleeds_ = first->front.bled || first->back.bled;
}

FramePtr Deck::try_front(const Design& design) const {
  LayoutLog trial;
  std::vector<FramePtr> pages;
  trial.diagnostics.attempt([&] { pages = lay(piece_.front, &design, {}, trial); });
  return pages.empty() ? nullptr : pages.front();
}

void Deck::find_shape(LayoutLog& log) {
  const auto is_round = [&](const Design& design) {
    const FramePtr front = try_front(design);
    return front && is_drawn_round(*front);
  };
  if (!format_.shape && piece_.front.name != kDefaultCard && std::ranges::all_of(designs_, is_round)) {
    format_.shape = std::make_shared<const CutShape>(CutShape{.kind = CutShape::Kind::round});
    log.diagnostics.note(piece_.front.where, "every front is drawn as a disc, so the pieces are cut round",
                         "the deck's 'shape', or --shape, chooses another cut");
  }
  if (shape().kind == CutShape::Kind::rectangle) return;
  const FramePtr first = try_front(designs_.front());
  const Size size =
      first ? first->size : shape().page_in(format_.size.value_or(card_size(0)), format_.size.has_value());
  front_outline_ = std::make_shared<const CutOutline>(shape(), size);
  back_outline_ = std::make_shared<const CutOutline>(*format_of(true).shape, size);
}

PageFormat Deck::format_of(bool back) const {
  PageFormat format = format_;
  if (!back) return format;
  format.runs_on = false;
  if (format.shape) {
    CutShape mirrored = *format.shape;
    mirrored.is_mirrored = true;
    format.shape = std::make_shared<const CutShape>(std::move(mirrored));
  }
  return format;
}

std::string Deck::name_of(std::size_t design) const {
  const Design& card = designs_[design];
  return card.title().is_none() ? card.id : part_context_->plain(card.title(), {{"card", card.values}});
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
  const PageFormat format = format_of(&side != &piece_.front);
  if (design == nullptr || !source.builds_on(kDefaultCard))
    return part_context_->lay(name, names, subject, log, format);
  if (!piece_.file) fail(side.where, fmt::format("'{}' is for a deck in a file", kDefaultCard));
  const auto row = static_cast<std::size_t>(design->number - 1);
  return DefaultCard(*part_context_, source, *piece_.file, row, design->values, subject, log.diagnostics)
      .fit(name, format, log);
}

Deck::Side Deck::with_its_bleed(FramePtr art, bool back) const {
  Side side{.art = std::move(art), .outline = back ? back_outline_ : front_outline_};
  if (shape().is_rectangular()) {
    side.bled = with_bleed(side.art);
  } else {
    side.bleed = side.outline->bleed_of(*side.art);
    side.bled = side.outline->on_bleed(side.art, side.bleed);
  }
  return side;
}

Deck::Side Deck::make_side(const Reference& side, const std::string& subject, LayoutLog& log,
                           const std::function<std::vector<FramePtr>()>& lay_pages) const {
  FramePtr art = std::make_shared<const Frame>(Frame{size_});
  const bool is_made = log.diagnostics.attempt([&] {
    const std::vector<FramePtr> pages = lay_pages();
    if (pages.size() > 1) fail(side.where, "a card's template makes one page");
    if (pages.empty()) log.diagnostics.stop_on_error();
    if (pages.empty()) fail(side.where, "this template makes no page for " + subject);
    art = pages.front();
  });
  if (!is_made && part_context_->options().draft) {
    const Size usual = shape().page_in(format_.size.value_or(card_size(0)), format_.size.has_value());
    art = marked_as_faulty(std::make_shared<const Frame>(Frame{size_ == Size() ? usual : size_}));
  }
  Side made = with_its_bleed(std::move(art), &side != &piece_.front);
  if (log.diagnostics.errors() == 0) inspect(made, side, subject, log.diagnostics);
  return made;
}

void Deck::inspect(const Side& made, const Reference& side, const std::string& subject,
                   Diagnostics& diagnostics) const {
  const auto warn = [&](std::string message) {
    diagnostics.add({std::move(message), side.where,
                     fmt::format("keep text {:.1f} mm inside the edge; --guides shows where",
                                 safe_margin(made.art->size).mm()),
                     Diagnostic::Severity::warning, "safe-zone", Diagnostic::Flaw::none,
                     "safe zone of " + side.name, subject});
  };
  const bool checks_safe_zone =
      part_context_->build().purpose() != Purpose::print || part_context_->options().guides;
  if (checks_safe_zone) {
    const auto words =
        made.outline ? made.outline->text_outside_safe_zone(*made.art) : text_outside_safe_zone(*made.art);
    if (words)
      warn(fmt::format("'{}' is outside the safe zone of {}, and a cut may take it", *words, subject));
  } else if (const auto words = made.outline ? made.outline->text_past_cut(*made.art) : std::nullopt) {
    warn(fmt::format("'{}' lies past the cut of {}", *words, subject));
  }
}

Deck::Side Deck::make_back(const Design& design, Size size, const std::string& subject,
                           LayoutLog& log) const {
  if (log.rest.empty()) {
    if (shared_back_.art) return shared_back_;
    if (piece_.back.name.empty()) return with_its_bleed(std::make_shared<const Frame>(Frame{size}), true);
    return make_side(piece_.back, subject, log, [&] { return lay(piece_.back, &design, subject, log); });
  }
  Joined rest{.parts = {}, .origin = origin_of(log.rest.front())};
  for (const Value& text : log.rest) {
    if (!rest.parts.empty()) rest.parts.emplace_back("\n");
    rest.parts.push_back(text);
  }
  log.diagnostics.add({.message = fmt::format("the text of {} runs on to its back{}", subject,
                                              piece_.back.name.empty() ? "" : ", in place of the usual one"),
                       .where = rest.origin,
                       .severity = Diagnostic::Severity::note,
                       .kind = "runs on",
                       .item = subject});
  PageFormat format = format_of(true);
  format.size = size;
  const Record names{{"card", design.values}, {"title", design.title()}, {"rest", rest}};
  return make_side({kRunOnBack, piece_.front.where}, subject, log, [&] {
    return part_context_->lay(kRunOnBack, names, "the back of " + subject, log, format);
  });
}

void Deck::refuse_as_too_rich() const {
  is_too_rich_ = true;
  fail(piece_.front.where,
       fmt::format("{} cards like these are past the limit of {} shapes, pictures and lines of text",
                   cards_.size(), kMaxItems));
}

std::shared_ptr<const Deck::Card> Deck::make_card(std::size_t design) const {
  if (is_too_rich_) refuse_as_too_rich();
  Card card;
  std::string name = designs_[design].id;
  card.log.diagnostics.attempt([&] { name = name_of(design); });
  const std::string subject = fmt::format("the card '{}'", name);
  const Design& own = designs_[design];
  card.front =
      make_side(piece_.front, subject, card.log, [&] { return lay(piece_.front, &own, subject, card.log); });
  if (has_backs()) card.back = make_back(own, card.front.art->size, subject, card.log);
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

}  // namespace hustings
