// Numbers and lengths from text.

#pragma once

#include <optional>
#include <string_view>

#include "generator/base/value.hpp"

namespace hustings {

/// A number such as `2.5`, or a length such as `4mm`, if `text` is exactly that.
std::optional<Value> parse_quantity(std::string_view text);

}  // namespace hustings
