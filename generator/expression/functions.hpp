// The table of functions and operators.

#pragma once

#include <string>

#include "generator/base/value.hpp"

namespace hustings {

inline constexpr std::size_t kMaxRange = 100'000;

/// Throws unless there is a function of this name that takes this many arguments.
void require_function(const std::string& name, std::size_t arguments, const Location& where);

/// Calls a function or an operator.
Value call_function(const std::string& name, const List& arguments, const Location& where);

/// The functions that templates may call.
Names function_names();

}  // namespace hustings
