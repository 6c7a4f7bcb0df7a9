#include "generator/template/expression.hpp"

#include "generator/template/functions.hpp"

namespace hustings {
namespace {

List evaluate_all(const std::vector<Expression>& expressions, const Scope& scope) {
  List values;
  values.reserve(expressions.size());
  for (const Expression& expression : expressions) values.push_back(evaluate(expression, scope));
  return values;
}

}  // namespace

Value evaluate(const Expression& expression, const Scope& scope) {
  using Kind = Expression::Kind;
  const auto operand = [&](std::size_t index) { return evaluate(expression.operands[index], scope); };
  const Location& where = expression.where;
  switch (expression.kind) {
    case Kind::constant: return expression.constant;
    case Kind::name: return scope.get(expression.name, where);
    case Kind::member: return operand(0).member(operand(1).as_name(where), where);
    case Kind::call: return call_function(expression.name, evaluate_all(expression.operands, scope), where);
    case Kind::all_of:
    case Kind::any_of: {
      Value first = operand(0);
      return first.is_true() == (expression.kind == Kind::any_of) ? first : operand(1);
    }
    case Kind::choice: return operand(operand(0).is_true() ? 1 : 2);
    case Kind::list: return evaluate_all(expression.operands, scope);
    case Kind::joined: return Joined{evaluate_all(expression.operands, scope)};
    case Kind::record: break;
  }
  Record record;
  for (const Expression& field : expression.operands) record.emplace_back(field.key, evaluate(field, scope));
  return record;
}

}  // namespace hustings
