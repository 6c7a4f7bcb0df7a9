// Hints for a name that is not known.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "generator/base/text.hpp"

namespace hustings {

/// The name that `typed` is most likely a slip for.
std::optional<std::string> nearest(std::string_view typed, const Names& names);

/// A hint for an unknown name: the nearest, or else the choices if they are few.
std::string suggest(std::string_view typed, const Names& names);

/// Which of `names` an argument of the command line is. `what` is the noun for the message if it is none.
std::size_t choice_in_call(const std::string& argument, const Names& names, std::string_view what);

/// "a, b or c"
std::string either(const Names& names);

}  // namespace hustings
