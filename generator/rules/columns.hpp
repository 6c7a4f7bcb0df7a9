// A table for the terminal.

#pragma once

#include <string>
#include <vector>

#include "generator/base/text.hpp"

namespace hustings {

/// Columns 1 to `last_number` are set to the right. Each line starts with `indent`.
std::string in_columns(const std::vector<Names>& rows, std::size_t last_number,
                       const std::string& indent = "  ");

}  // namespace hustings
