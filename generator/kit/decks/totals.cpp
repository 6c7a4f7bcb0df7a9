#include "generator/kit/decks/totals.hpp"

#include <set>

#include "generator/kit/decks/cell_kind.hpp"
#include "generator/l10n/wording.hpp"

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
    if (!cell.is_none())
      sum += Node{.kind = Node::Kind::scalar, .where = origin_of(cell), .text = cell.as_name({})}.as_number();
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
  return {{"cards", static_cast<int>(cards.size())},
          {"designs", static_cast<int>(designs.size())},
          {"by", by},
          {"sum", sum}};
}

}  // namespace hustings
