#include "generator/expression/functions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "generator/base/area.hpp"
#include "generator/base/message.hpp"
#include "generator/expression/call.hpp"
#include "generator/expression/cell_number.hpp"
#include "generator/expression/text_functions.hpp"
#include "generator/formats/page_format.hpp"
#include "generator/formats/path_data.hpp"

namespace hustings {
namespace {

Value multiply(const Call& call) {
  if (call.is_length(0) && call.is_length(1)) call.refuse();
  return call.with_either_unit(call.size_of(0) * call.size_of(1));
}

Value divide(const Call& call) {
  const double divisor = call.is_length(1) ? call.like_first() : call.number(1);
  if (divisor == 0) fail(call.where(), "this divides by zero");
  const bool units_cancel = call.is_length(1) || call.get<Number>(1).unit != Number::Unit::none;
  return units_cancel ? Value(call.size_of(0) / divisor) : call.shaped_as(0, call.size_of(0) / divisor);
}

bool same(const Value& a, const Value& b, const Location& where) {
  if (a.is_none() || b.is_none()) return a.is_none() && b.is_none();
  return a.as_name(where) == b.as_name(where);
}

Value range(const Call& call) {
  const double step = call.size() > 2 ? call.number(2) : 1;
  const double steps = std::floor((call.number(1) - call.number(0)) / step + 1e-9);
  if (step == 0 || steps >= kMaxRange)
    fail(call.where(), fmt::format("a range is limited to {} items", kMaxRange));
  List items;
  for (int index = 0; index <= steps; ++index)
    items.push_back(call.shaped_as(0, call.number(0) + index * step));
  return items;
}

Value slice(const Call& call) {
  const List& items = call.get<List>(0);
  const auto place = [&](std::size_t index) {
    return items.begin() +
           static_cast<long>(std::clamp(call.number(index), 0.0, static_cast<double>(items.size())));
  };
  return List(place(1), std::max(place(1), call.size() > 2 ? place(2) : items.end()));
}

Value bare_number(const Call& call) {
  if (call.is_length(0)) return call.get<Length>(0).mm();
  if (call[0].as<Number>() != nullptr || call[0].is_none()) return call.number(0);
  return require_number_in(call[0], call.where());
}

Value count(const Call& call) {
  const auto* record = call[0].as<Record>();
  return static_cast<double>(record != nullptr ? record->size() : call.get<List>(0).size());
}

Value has(const Call& call) {
  if (const auto* record = call[0].as<Record>())
    return find_field(*record, call[1].as_name(call.where())) != nullptr;
  return std::ranges::any_of(call.get<List>(0),
                             [&](const Value& item) { return same(item, call[1], call.where()); });
}

Value inset(const Call& call) {
  const Area area(parse_path_data(call[0].as_name(call.where()), call.where()));
  const Length by = std::clamp(call.get<Length>(1), -kLongestLength, kLongestLength);
  const Area inner = area.grown(-by);
  if (inner.is_empty())
    fail(call.where(), fmt::format("nothing is left of this path {:.4g} mm inside its edge", by.mm()));
  return path_data_of(inner.outline());
}

Value square_root(const Call& call) {
  if (call.number(0) < 0) fail(call.where(), "a negative number has no square root");
  return std::sqrt(call.number(0));
}

double radians(const Call& call) { return call.number(0) * std::numbers::pi / 180; }

bool is_cell(const Value& value) {
  return value.as<Phrase>() != nullptr && value.as<Phrase>()->message->plain;
}

bool takes_only_numbers(const std::string& name) {
  static const Names kNames{"+",   "-",    "*",     "/",   "%",   "<",       "<=",    ">",     ">=",
                            "abs", "ceil", "floor", "max", "min", "percent", "range", "round", "sqrt"};
  return std::ranges::count(kNames, name) > 0;
}

struct Function {
  std::size_t least;
  std::size_t most;
  Value (*run)(const Call&);
};

const std::map<std::string, Function>& functions() {
  using C = const Call&;
  static const std::map<std::string, Function> kFunctions{
      {"+", {2, 2, [](C c) { return c.with_either_unit(c.size_of(0) + c.like_first()); }}},
      {"-", {2, 2, [](C c) { return c.with_either_unit(c.size_of(0) - c.like_first()); }}},
      {"*", {2, 2, multiply}},
      {"/", {2, 2, divide}},
      {"%", {2, 2, [](C c) { return c.shaped_as(0, std::fmod(c.size_of(0), c.like_first())); }}},
      {"==", {2, 2, [](C c) { return Value(same(c[0], c[1], c.where())); }}},
      {"!=", {2, 2, [](C c) { return Value(!same(c[0], c[1], c.where())); }}},
      {"<", {2, 2, [](C c) { return Value(c.size_of(0) < c.like_first()); }}},
      {"<=", {2, 2, [](C c) { return Value(c.size_of(0) <= c.like_first()); }}},
      {">", {2, 2, [](C c) { return Value(c.size_of(0) > c.like_first()); }}},
      {">=", {2, 2, [](C c) { return Value(c.size_of(0) >= c.like_first()); }}},
      {"not", {1, 1, [](C c) { return Value(!c[0].is_true()); }}},
      {"abs", {1, 1, [](C c) { return c.shaped_as(0, std::abs(c.size_of(0))); }}},
      {"ceil", {1, 1, [](C c) { return c.shaped_as(0, std::ceil(c.number(0))); }}},
      {"contains", {2, 2, text_contains}},
      {"cos", {1, 1, [](C c) { return Value(std::cos(radians(c))); }}},
      {"count", {1, 1, count}},
      {"floor", {1, 1, [](C c) { return c.shaped_as(0, std::floor(c.number(0))); }}},
      {"has", {2, 2, has}},
      {"inset", {2, 2, inset}},
      {"join", {2, 2, join_texts}},
      {"lower", {1, 1, in_lower_case}},
      {"max", {2, 2, [](C c) { return c.with_either_unit(std::max(c.size_of(0), c.like_first())); }}},
      {"min", {2, 2, [](C c) { return c.with_either_unit(std::min(c.size_of(0), c.like_first())); }}},
      {"number", {1, 1, bare_number}},
      {"percent", {1, 1, [](C c) { return percent(c.number(0)); }}},
      {"range", {2, 3, range}},
      {"replace", {3, 3, replace_in_text}},
      {"reverse", {1, 1, [](C c) { return Value(List(c.get<List>(0).rbegin(), c.get<List>(0).rend())); }}},
      {"round", {1, 1, [](C c) { return c.shaped_as(0, std::round(c.number(0))); }}},
      {"sin", {1, 1, [](C c) { return Value(std::sin(radians(c))); }}},
      {"slice", {2, 3, slice}},
      {"slug", {1, 2, text_as_slug}},
      {"split", {2, 2, split_text}},
      {"sqrt", {1, 1, square_root}},
      {"upper", {1, 1, in_upper_case}},
  };
  return kFunctions;
}

}  // namespace

void require_function(const std::string& name, std::size_t arguments, const Location& where) {
  const auto found = functions().find(name);
  if (found == functions().end())
    fail(where, fmt::format("unknown function '{}'", name), suggest(name, function_names()));
  const Function& function = found->second;
  if (arguments < function.least || arguments > function.most) {
    const std::string range = function.most > function.least ? fmt::format(" or {}", function.most) : "";
    fail(where, fmt::format("'{}' takes {}{} {}, not {}", name, function.least, range,
                            function.most == 1 ? "argument" : "arguments", arguments));
  }
}

Value call_function(const std::string& name, const List& arguments, const Location& where) {
  const Function& function = functions().at(name);
  if (!std::ranges::any_of(arguments, is_cell) || !takes_only_numbers(name))
    return function.run(Call(name, arguments, where));
  List numbers;
  for (const Value& argument : arguments)
    numbers.push_back(is_cell(argument) ? require_number_in(argument, where) : argument);
  return function.run(Call(name, numbers, where));
}

Names function_names() {
  Names names;
  for (const auto& [name, function] : functions()) {
    if (name.front() >= 'a' && name != "not") names.push_back(name);
  }
  return names;
}

}  // namespace hustings
