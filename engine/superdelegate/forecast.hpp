// The exact odds of a Superdelegate race.

#pragma once

#include <cstddef>
#include <vector>

#include "engine/superdelegate/race.hpp"

namespace hustings::superdelegate {

/// Chances at the moment that the race first ends, before any extra ballot.
struct Odds {
  PerCandidate<double> wins;
  double tie = 0;
  double both_pass = 0;  ///< Both candidates reach the target in the same primary.
  /// The chance that the race ends after exactly this many more primaries.
  std::vector<double> lengths;

  double expected_primaries() const;
};

/// The chance of every position, carried forward one primary at a time.
///
/// With the ruling `tied-primary: none` a tied primary has no sequel, so its chance leaves the forecast.
class Forecast {
 public:
  /// A position less likely than this is not followed. All such together stay below 1e-10 with any rules that
  /// a kit may have, and leaving them out is most of the speed.
  static constexpr double kNegligible = 1e-19;

  Forecast(const Rules& rules, const Race& from, double negligible = kNegligible);

  bool is_running() const { return running_; }
  void hold_primary();
  /// The races that have ended so far.
  const Odds& odds() const { return odds_; }

 private:
  /// Chances by B's delegates, for one count of A's. Only those from `first` up to `end` can be above zero.
  struct Row {
    std::vector<double> chances;
    std::size_t first = 0;
    std::size_t end = 0;
  };

  void advance_row(std::size_t a, Row& row);
  void spread(std::size_t a, std::size_t b, double weight, const double* chances, std::size_t count);
  void collect_endings();
  void record_ending(std::size_t a, std::size_t b, double chance);
  std::size_t dice_for(std::size_t delegates) const;

  Rules rules_;
  double negligible_;
  std::size_t target_;
  std::size_t highest_total_;
  std::size_t width_;
  int played_;
  bool running_ = true;
  std::vector<std::vector<double>> total_chances_;  // By number of dice, then total.
  std::vector<std::vector<double>> roll_chances_;   // By total, then the roller's delegates.
  std::vector<std::vector<double>> tie_chances_;    // By A's dice, then B's delegates.
  std::vector<Row> rows_;
  std::vector<Row> next_;
  Odds odds_;
};

/// The odds from a position to the end of the race.
Odds odds_from(const Rules& rules, const Race& from);

}  // namespace hustings::superdelegate
