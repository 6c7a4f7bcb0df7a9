// Shares and differences for the terminal, for JSON and for templates.

#pragma once

#include "engine/core/influence.hpp"
#include "engine/core/statistics.hpp"
#include "generator/base/value.hpp"

namespace hustings {

/// " 21.5% (20.9 to 22.0)"
std::string in_words(const Estimate& share);
/// " +3.9  (+2.4 to +5.4)", in points.
std::string in_words(const Difference& effect);

Value as_json(const Estimate& share);
Value as_json(const Difference& effect);

/// In points.
double to_a_tenth(double share);
Value printed(const Estimate& share);
Value printed(const Difference& effect);

/// Lines of cells in columns. The first column is set to the left, and the others to the right.
std::string text_table(const std::vector<Names>& rows);

}  // namespace hustings
