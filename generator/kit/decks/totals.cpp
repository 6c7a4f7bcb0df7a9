#include "generator/kit/decks/totals.hpp"

#include <set>

#include "generator/expression/cell_number.hpp"
#include "generator/kit/decks/cell_kind.hpp"

namespace hustings {
namespace {

Value counts_by_value(const List& cards, const std::string& field) {
  std::map<std::string, int> counts;
  for (const Value& card : cards) {
    const Value& cell = card.member(field, {});
    if (cell.is_none()) continue;
    const std::string typed = cell.as_name({});
    ++counts[is_figure(typed) ? typed : slug_in_any_script(typed)];
  }
  return Record(counts.begin(), counts.end());
}

Value sum_of(const List& cards, const std::string& field) {
  double sum = 0;
  for (const Value& card : cards) {
    const Value& cell = card.member(field, {});
    if (!cell.is_none()) sum += require_number_in(cell, {});
  }
  return sum;
}

}  // namespace

Record totals_of(const List& cards, const std::vector<Column>& columns) {
  std::set<const Record*> designs;
  for (const Value& card : cards) designs.insert(card.as<Record>());
  const Value shared = cards;
  Record by;
  Record sum;
  for (const Column& column : columns) {
    const std::string& field = column.name;
    by.emplace_back(field,
                    Value::deferred([shared, field] { return counts_by_value(*shared.as<List>(), field); }));
    sum.emplace_back(field, Value::deferred([shared, field] { return sum_of(*shared.as<List>(), field); }));
  }
  for (const auto& [role, column] : columns_by_role(columns)) {
    if (find_field(by, role) != nullptr) continue;
    by.emplace_back(role, *find_field(by, column));
    sum.emplace_back(role, *find_field(sum, column));
  }
  return {{"cards", static_cast<int>(cards.size())},
          {"designs", static_cast<int>(designs.size())},
          {"by", by},
          {"sum", sum}};
}

}  // namespace hustings
