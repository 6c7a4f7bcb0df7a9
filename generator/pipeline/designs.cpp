#include "generator/pipeline/designs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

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

Value Design::title() const {
  const Value* own = field_of(values, "title");
  return own == nullptr ? Value() : *own;
}

std::vector<Design> designs_of(const Piece& piece, const PartContext& part_context, bool whole) {
  std::vector<Design> designs = designs_in(part_context.scope(), piece.deck);
  const bool picks = !whole && !part_context.options().cards.empty();
  if (picks) designs = picked(designs, part_context.options().cards);
  if (piece.selection.filter || !piece.selection.sort.empty()) {
    designs = selected(designs, piece.selection, part_context);
    if (designs.empty() && !picks) fail(piece.selection.filter->where, "no card passes this filter");
  }
  return designs;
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
