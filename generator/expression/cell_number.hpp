// A deck's cells are text, even those that hold a number. These read the number.

#pragma once

#include <optional>

#include "generator/base/value.hpp"

namespace hustings {

/// The number that a value reads as, or else the one that its workbook holds for it, if either.
std::optional<double> number_in(const Value& cell, const Location& where);

/// Throws if there is none, at the cell if it has a place, and otherwise at `where`.
double require_number_in(const Value& cell, const Location& where);

}  // namespace hustings
