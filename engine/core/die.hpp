// The type of a die's roll.

#pragma once

#include <cassert>

namespace hustings {

/// The face that a six-sided die shows.
class Die {
 public:
  static constexpr int kSides = 6;

  constexpr explicit Die(int pips) : pips_(pips) { assert(pips >= 1 && pips <= kSides); }

  constexpr int pips() const { return pips_; }
  constexpr bool operator==(const Die&) const = default;

 private:
  int pips_;
};

}  // namespace hustings
