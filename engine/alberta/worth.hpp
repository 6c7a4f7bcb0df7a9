// What cards and staff are worth, in points of support.

#pragma once

#include <vector>

#include "engine/alberta/card.hpp"
#include "engine/alberta/rules.hpp"

namespace hustings::alberta {

/// What things are worth to a leader, in points of the poll. A coin is worth one.
struct Prices {
  double waffle = 0;
  double missed_turn = 0;
  double space = 0;  ///< Moving one space ahead.
  /// Oil rising one step, to the incumbent. To a rival it is the opposite, shared among them all.
  double oil_step = 0;
  /// For a bonus, each point of it; for a flag, turning it on; for a cap, lifting it.
  EnumArray<Trait, double, kTraitCount> traits;
};

/// The share of draws whose expected worth to `party` is above zero.
///
/// A card is judged in each situation that it can ask about. The party is the incumbent, first in the polls,
/// and last, each one time in five, and every price on the oil gauge is equally likely. It has its starting
/// money. A choice is worth its best option, and staff their traits less their salary.
double helping_share(const std::vector<Card>& deck, Party party, const Rules& rules, const Prices& prices);

/// The expected worth of a draw, judged likewise.
double mean_worth(const std::vector<Card>& deck, Party party, const Rules& rules, const Prices& prices);

/// The worth of a trait going from one value to another.
double worth_of_change(TraitChange before, int after, const Prices& prices);

/// Whether hiring `staff` works against a weakness. One with no traits is suffered through bozo eruptions.
bool offsets(const Card& staff, const std::vector<TraitChange>& weakness);

}  // namespace hustings::alberta
