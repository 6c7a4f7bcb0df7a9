// Writing values as JSON.

#pragma once

#include <string>

#include "generator/base/value.hpp"

namespace hustings {

/// Records, lists, numbers, flags and plain strings as indented JSON, with a closing newline.
std::string to_json(const Value& value);

}  // namespace hustings
