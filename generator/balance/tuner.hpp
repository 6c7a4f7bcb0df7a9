// Searching the free numbers for the fewest and smallest changes that reach a kit's bounds.

#pragma once

#include <map>

#include "generator/balance/deviations.hpp"
#include "generator/balance/free_numbers.hpp"

namespace hustings {

/// New values, by the places of their free numbers.
using Changes = std::map<std::size_t, double>;

Names settings_for(const Changes& changes, const std::vector<FreeNumber>& numbers);

struct TuneRequest {
  Bounds bounds;
  std::vector<FreeNumber> numbers;
  Run run;  ///< Its games are those of one trial, for one set of changes.
  /// Reads the kit again with these further settings. It may throw.
  std::function<std::shared_ptr<const Ruleset>(const Names&)> load;
  std::function<void(const std::string&)> progress;
};

struct Tuning {
  Changes changes{};
  Deviations before{};
  Deviations after{};  ///< With the changes, in games that did not choose them.
  Run confirmation{};  ///< Those games, for each trial.
  int tries = 0;       ///< How many sets of changes were played.

  bool is_within_bounds() const;
};

Tuning tune(const TuneRequest& request);

}  // namespace hustings
