// The option --vary.

#pragma once

#include "generator/base/text.hpp"

namespace hustings {

/// One value for each key that varies.
struct Variation {
  Names settings;  ///< As `--set` takes them.
  Names values;
};

/// Every mix of the values of arguments such as `hand=3,4,5`. The first key changes slowest.
std::vector<Variation> read_variations(const Names& arguments);

}  // namespace hustings
