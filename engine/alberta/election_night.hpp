// From the final polls to seats.

#pragma once

#include <cstdint>

#include "engine/alberta/polls.hpp"
#include "engine/alberta/rules.hpp"

namespace hustings::alberta {

/// The table when the last leader reaches Election Day.
struct FinalTable {
  PerParty<int> polls;
  PerParty<int> waffle;
  Party incumbent{};
  int oil = 0;
};

/// An election night, under way or complete. It keeps each step's figures, as a score sheet does.
struct Count {
  enum class Stage : std::uint8_t { waffle, oil_bust, oil_boom, leader, correction, done, stuck };

  Stage stage = Stage::waffle;
  Ruling gap{};      ///< Why it is stuck.
  Parties eligible;  ///< Those among whom the next roll chooses.
  Party incumbent{};
  int oil = 0;
  int oil_owed = 0;

  int undecided = 0;
  Party waffle_winner{};
  PerParty<int> after_waffle;
  PerParty<int> vote;
  Party leader{};
  PerParty<int> by_vote;
  PerParty<int> after_bonus;
  PerParty<int> seats;

  bool needs_roll() const { return stage < Stage::done; }
  bool operator==(const Count&) const = default;
};

/// Counts an election. It goes as far as it can, and stops wherever the party die must choose.
class ElectionNight {
 public:
  explicit ElectionNight(const Rules& rules) : rules_(rules) {}

  Count begin(const FinalTable& table) const;
  /// Takes one roll of the party die. A roll that shows nobody eligible changes nothing.
  void roll(Count& count, Die roll) const;

  bool has_majority(const Count& count) const { return count.seats[count.leader] >= rules_.seats.majority; }
  /// The rivals with whom a leader short of a majority would have one.
  Parties partners(const Count& count) const;

 private:
  void choose(Count& count, Count::Stage stage, Parties eligible) const;
  void settle(Count& count, Party chosen) const;
  void check_oil(Count& count) const;
  void collect_boom(Count& count) const;
  void find_leader(Count& count) const;
  void award_seats(Count& count) const;
  void correct_total(Count& count) const;

  const Rules& rules_;
};

}  // namespace hustings::alberta
