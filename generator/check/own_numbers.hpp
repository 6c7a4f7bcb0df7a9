// The check for typed numbers, in a kit with no ruleset.

#pragma once

#include "generator/kit/kit.hpp"
#include "generator/rules/finding.hpp"

namespace hustings {

/// For a kit with no ruleset: numbers that were typed where one of its `numbers` or `totals` belongs. One
/// that may well be another number of the same size is only a note.
Finding check_own_numbers(const Kit& kit);

}  // namespace hustings
