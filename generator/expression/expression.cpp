#include "generator/expression/expression.hpp"

#include <fmt/format.h>

#include "generator/expression/functions.hpp"

namespace hustings {
namespace {

List evaluate_all(const std::vector<Expression>& expressions, const Scope& scope) {
  List values;
  values.reserve(expressions.size());
  for (const Expression& expression : expressions) values.push_back(evaluate(expression, scope));
  return values;
}

/// A constant, a name or a path of fields from one, where it lies. Null for any other expression. Copying
/// each step would count references, which is slow when threads share the value.
const Value* find_in_place(const Expression& expression, const Scope& scope) {
  using Kind = Expression::Kind;
  if (expression.kind == Kind::constant) return &expression.constant;
  if (expression.kind == Kind::name) return &scope.get(expression.name, expression.where);
  if (expression.kind != Kind::member) return nullptr;
  const auto* field = expression.operands[1].constant.as<std::string>();
  const Value* whole = field == nullptr ? nullptr : find_in_place(expression.operands[0], scope);
  return whole == nullptr ? nullptr : &whole->member(*field, expression.where);
}

constexpr int kMaxValueDepth = 64;
constexpr std::int64_t kMaxValueSize = 1'000'000;

/// Takes one from `allowance` for each value and for every 16 bytes of text in it, and stops when that is
/// spent.
void weigh(const Value& value, int depth, std::int64_t& allowance) {
  allowance -= depth > kMaxValueDepth ? kMaxValueSize : 1;
  if (const auto* text = value.as<std::string>()) allowance -= std::ssize(*text) / 16;
  if (const auto* markup = value.as<Markup>()) allowance -= std::ssize(markup->text) / 16;
  const List* items = value.as<Joined>() != nullptr ? &value.as<Joined>()->parts : value.as<List>();
  for (std::size_t i = 0; items != nullptr && i < items->size() && allowance > 0; ++i)
    weigh((*items)[i], depth + 1, allowance);
  const auto* fields = value.as<Record>();
  for (std::size_t i = 0; fields != nullptr && i < fields->size() && allowance > 0; ++i)
    weigh((*fields)[i].second, depth + 1, allowance);
}

/// Each value may hold the one before it twice, so a few lines could otherwise stand for more than any
/// memory.
Value within_limits(Value value, const Location& where) {
  std::int64_t allowance = kMaxValueSize;
  weigh(value, 0, allowance);
  if (allowance <= 0)
    fail(where,
         fmt::format("this value is past the limit of {} items or {} levels", kMaxValueSize, kMaxValueDepth));
  return value;
}

}  // namespace

Value evaluate(const Expression& expression, const Scope& scope) {
  using Kind = Expression::Kind;
  const auto operand = [&](std::size_t index) { return evaluate(expression.operands[index], scope); };
  const Location& where = expression.where;
  switch (expression.kind) {
    case Kind::constant: return expression.constant;
    case Kind::name: return scope.get(expression.name, where);
    case Kind::member: {
      if (const Value* field = find_in_place(expression, scope)) return *field;
      const Value whole = operand(0);
      return whole.member(operand(1).as_name(where), where);
    }
    case Kind::call: {
      Value result = call_function(expression.name, evaluate_all(expression.operands, scope), where);
      return result.as<Joined>() == nullptr ? result : within_limits(std::move(result), where);
    }
    case Kind::all_of:
    case Kind::any_of: {
      Value first = operand(0);
      return first.is_true() == (expression.kind == Kind::any_of) ? first : operand(1);
    }
    case Kind::choice: return operand(operand(0).is_true() ? 1 : 2);
    case Kind::list: return within_limits(evaluate_all(expression.operands, scope), where);
    case Kind::joined: return within_limits(Joined{evaluate_all(expression.operands, scope)}, where);
    case Kind::record: break;
  }
  Record record;
  for (const Expression& field : expression.operands) record.emplace_back(field.key, evaluate(field, scope));
  return within_limits(record, where);
}

}  // namespace hustings
