// How a function reads its arguments.

#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generator/base/value.hpp"

namespace hustings {

/// The arguments that a template gives to a function or an operator. Each reading throws if it is of another
/// kind.
class Call {
 public:
  Call(const std::string& name, const List& arguments, const Location& where)
      : name_(name), arguments_(arguments), where_(where) {}

  const Value& operator[](std::size_t index) const { return arguments_[index]; }
  std::size_t size() const { return arguments_.size(); }
  const Location& where() const { return where_; }
  bool is_length(std::size_t index) const { return arguments_[index].as<Length>() != nullptr; }

  template <class T>
  const T& get(std::size_t index) const {
    const T* value = arguments_[index].as<T>();
    if (value == nullptr) refuse();
    return *value;
  }

  double number(std::size_t index) const { return get<Number>(index).amount; }
  /// A number's amount, or a length in points.
  double size_of(std::size_t index) const {
    return is_length(index) ? get<Length>(index).points() : number(index);
  }

  /// The second argument's size, which must be of the first's kind.
  double like_first() const {
    if (is_length(0) != is_length(1)) refuse();
    return size_of(1);
  }

  /// `amount` as a length or a number, with the unit of one of the arguments.
  Value shaped_as(std::size_t index, double amount) const {
    if (!std::isfinite(amount)) fail(where_, fmt::format("'{}' has no finite result here", name_));
    return is_length(index) ? Value(Length::from_points(amount))
                            : Value(Number{amount, get<Number>(index).unit});
  }

  /// Likewise, with the unit of whichever of two arguments has one.
  Value with_either_unit(double amount) const {
    const bool is_second = is_length(1) || (!is_length(0) && get<Number>(0).unit == Number::Unit::none);
    return shaped_as(is_second ? 1 : 0, amount);
  }

  [[noreturn]] void refuse() const {
    std::string kinds;
    for (const Value& argument : arguments_)
      kinds += (kinds.empty() ? "" : " and ") + std::string(argument.kind_name());
    std::string hint;
    if (size() == 2 && is_length(0) != is_length(1)) hint = "lengths need a unit";
    if (std::ranges::any_of(arguments_, &Value::is_none))
      hint = "a blank cell is nothing; give it a value, as in (card.cost or 0)";
    fail(where_, fmt::format("'{}' cannot take {}", name_, kinds), hint);
  }

 private:
  const std::string& name_;
  const List& arguments_;
  const Location& where_;
};

}  // namespace hustings
