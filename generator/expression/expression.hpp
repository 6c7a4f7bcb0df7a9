// The expressions of templates and kit.yaml: compiling and evaluating them.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generator/base/value.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

/// A value in a template, which may depend on the kit's.
struct Expression {
  enum class Kind : std::uint8_t {
    constant,
    name,
    member,  ///< operands[0].operands[1]
    call,    ///< A function or an operator, by `name`.
    all_of,
    any_of,
    choice,  ///< operands[0] ? operands[1] : operands[2]
    list,
    record,  ///< Each operand carries its `key`.
    joined,
  };

  Kind kind = Kind::constant;
  Location where{};
  Value constant{};
  std::string name{};
  std::vector<Expression> operands{};
  std::string key{};
};

/// A property's value: a literal, text with `{expressions}` in it, or a list or map of those.
Expression compile_value(const Node& node);
/// An expression whose braces are optional, as in `if` and `each`.
Expression compile_bare(const Node& node);

Value evaluate(const Expression& expression, const Scope& scope);

}  // namespace hustings
