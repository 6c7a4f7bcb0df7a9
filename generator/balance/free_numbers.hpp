// The numbers that `tune` may change.

#pragma once

#include "generator/balance/bounds.hpp"

namespace hustings {

struct FreeNumber {
  std::string key;  ///< As `--set` takes it.
  Location where;
  double now = 0;
  std::vector<double> values{};  ///< That it may have, in order. They include `now`.

  /// As a share of its whole range.
  double size_of_change(double value) const;
  std::string setting(double value) const;
};

/// Each number that a range names. A later range for the same number wins.
std::vector<FreeNumber> free_numbers(const Kit& kit, const std::vector<FreeRange>& ranges,
                                     Diagnostics& diagnostics);

}  // namespace hustings
