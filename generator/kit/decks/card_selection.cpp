#include "generator/kit/decks/card_selection.hpp"

#include <unicode/coll.h>

#include <algorithm>
#include <stdexcept>

#include "generator/expression/cell_number.hpp"

namespace hustings {
namespace {

/// What a card sorts by: numbers come first, then words, and blanks last.
struct Key {
  std::optional<double> number;
  std::string text;
  bool is_blank = false;
};

Key key_of(const Value& value, const Location& where) {
  if (value.is_none()) return {.number = {}, .text = {}, .is_blank = true};
  const std::string text = value.as_name(where);
  return {number_in(value, where), text};
}

std::unique_ptr<icu::Collator> collator_for(const std::string& language) {
  UErrorCode status = U_ZERO_ERROR;
  std::unique_ptr<icu::Collator> collator(
      icu::Collator::createInstance(icu::Locale::forLanguageTag(language, status), status));
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
  collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);  // "Level 9" before "Level 10".
  return collator;
}

bool comes_before(const Key& a, const Key& b, const icu::Collator& collator) {
  if (a.number && b.number) return *a.number < *b.number;
  if (a.number || b.number) return a.number.has_value();
  UErrorCode status = U_ZERO_ERROR;
  return collator.compareUTF8(a.text, b.text, status) == UCOL_LESS;
}

}  // namespace

Value CardSelection::evaluate_for(const Value& card, const Expression& expression, const Scope& scope) const {
  const auto* own = card.as<Record>();
  Record fields = own == nullptr ? Record() : *own;
  for (const auto& [role, column] : columns_by_role) {
    const Value* field = find_field(fields, role);
    if (field != nullptr && field->is_none()) {
      if (const Value* cell = find_field(*own, column)) set_field(fields, role, *cell);
    }
  }
  const Record names{{"card", own == nullptr ? card : Value(fields)}};
  const Scope by_name(fields, &scope);
  return evaluate(expression, Scope(names, &by_name));
}

bool CardSelection::takes(const Value& card, const Scope& scope) const {
  return !filter || evaluate_for(card, *filter, scope).is_true();
}

std::vector<std::size_t> CardSelection::apply(const List& cards, const Scope& scope,
                                              const std::string& language) const {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < cards.size(); ++place) {
    if (takes(cards[place], scope)) places.push_back(place);
  }
  if (sort.empty()) return places;
  const std::unique_ptr<icu::Collator> collator = collator_for(language);
  for (std::size_t left = sort.size(); left > 0; --left) {
    const SortKey& by = sort[left - 1];
    std::vector<Key> keys(cards.size());
    for (const std::size_t place : places)
      keys[place] = key_of(evaluate_for(cards[place], by.value, scope), by.value.where);
    std::ranges::stable_sort(places, [&](std::size_t a, std::size_t b) {
      if (keys[a].is_blank || keys[b].is_blank) return !keys[a].is_blank;
      return by.is_descending ? comes_before(keys[b], keys[a], *collator)
                              : comes_before(keys[a], keys[b], *collator);
    });
  }
  return places;
}

CardSelection read_card_selection(const Fields& piece) {
  constexpr std::string_view kDescending = " descending";
  CardSelection selection;
  if (const Node* filter = piece.find("filter")) selection.filter = compile_bare(*filter);
  if (piece.find("sort") == nullptr) return selection;
  for (Node key : piece["sort"].as_one_or_more()) {
    const bool is_descending = key.as_text().ends_with(kDescending);
    if (is_descending) key.text.resize(key.text.size() - kDescending.size());
    selection.sort.push_back({compile_bare(key), is_descending});
  }
  return selection;
}

}  // namespace hustings
