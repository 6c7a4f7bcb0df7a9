// Each party's support, and moving it.

#pragma once

#include <algorithm>

#include "engine/alberta/party.hpp"

namespace hustings::alberta {

/// Support, in points.
struct Polls {
  PerParty<int> parties;
  int undecided = 0;

  int& operator[](Bloc holder) { return holder == Bloc::undecided ? undecided : parties[as_party(holder)]; }
  int operator[](Party party) const { return parties[party]; }

  /// Moves `points` of support to `gainer`. What a losing party lacks comes from the undecided.
  /// Returns how many points even the undecided lacked; those do not move.
  int transfer(Bloc gainer, Bloc loser, int points) {
    const int owed = points - take(gainer, loser, points);
    return gainer == Bloc::undecided ? 0 : owed - take(gainer, Bloc::undecided, owed);
  }

  /// Moves as much of `points` as `loser` has, and returns how much that was.
  int take(Bloc gainer, Bloc loser, int points) {
    const int moved = std::clamp((*this)[loser], 0, points);
    (*this)[loser] -= moved;
    (*this)[gainer] += moved;
    return moved;
  }

  bool operator==(const Polls&) const = default;
};

}  // namespace hustings::alberta
