// How far a measurement is from what `tune` aims at, and guessing it between two that were made.

#pragma once

#include <map>

#include "generator/balance/deviations.hpp"

namespace hustings {

/// The figures that a long run has shown to be out of bounds must come well inside them, so that fresh seeds
/// agree. The others count only if they clearly leave theirs, so that the search does not chase noise.
class TuningTarget {
 public:
  /// Adds those that are out of bounds.
  void watch(const Deviations& seen);

  /// In shares of games. It is 0 on target.
  double distance(const Deviations& seen) const;
  /// The distance at `value`, with straight lines between the measurements on either side of it.
  double distance_at(double value, const std::map<double, Deviations>& measured) const;

 private:
  Deviations watched_;
};

}  // namespace hustings
