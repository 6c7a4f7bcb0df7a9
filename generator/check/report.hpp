// The results of `check` as text and as JSON.

#pragma once

#include <string>

#include "generator/rules/finding.hpp"

namespace hustings {

struct CheckReport {
  std::string kit;  ///< As the user named it.
  CheckRequest request;
  Findings findings;
  bool strict = false;

  bool passed() const;
  /// A line for each check, and the end of each counterexample. `brief` leaves out what passed.
  std::string text(bool brief) const;
  Record json() const;
};

}  // namespace hustings
