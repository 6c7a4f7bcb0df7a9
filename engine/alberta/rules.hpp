// Alberta's rule numbers.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/alberta/party.hpp"
#include "engine/alberta/rulings.hpp"
#include "engine/alberta/traits.hpp"

namespace hustings::alberta {

/// All support, in points of the poll.
inline constexpr int kEveryone = 100;

/// The numbers of a kit's rules.yaml. Support is in points, money in coins and oil in dollars.
struct Rules {
  struct Seats {
    int total = 0;
    int majority = 0;
    int bonus_per_rival = 0;
  } seats;

  struct Setup {
    enum class Start : std::uint8_t { rolled, flat } start = Start::rolled;
    std::array<int, kPartyCount> polls{};
    int undecided = 0;
    int flat = 0;
  } setup;

  struct Money {
    int start = 0;
  } money;

  struct Swing {
    int swing = 0;
  } doorknock, dogwhistle;

  struct Pamphlets {
    int tokens = 0;
  } pamphlets;

  struct Advertise {
    int swing_per_coin = 0;
  } advertise;

  struct Oil {
    int min = 0;
    int max = 0;
    int step = 0;
    int start = 0;
    int boom = 0;
    int peace = 0;
    int bust_below = 0;
    int boom_above = 0;
    int swing = 0;

    bool is_bust(int price) const { return price < bust_below; }
    bool is_boom(int price) const { return price > boom_above; }
  } oil;

  struct Fundraise {
    int first = 0;
    int middle = 0;
    int last = 0;
    int far_behind = 0;
    int penalty = 0;
  } fundraise;

  struct Oppo {
    int hit_from = 0;
    int swing = 0;
    int missed_turns = 0;
  } oppo;

  struct Debate {
    int prize = 0;
  } debate;

  /// The quick solo game. One leader travels, and the others take turns to act wherever that leader stops.
  struct Quick {
    bool is_on = false;
    int stops = 0;  ///< At most, on each side of the Debate.
    int bots_per_stop = 0;
    std::optional<Party> traveller;  ///< With none, the incumbent travels.
  } quick;

  PerParty<std::vector<TraitChange>> baggage;
  Rulings rulings;

  /// A leader's traits before any staff are hired.
  Traits traits_of(Party party) const;

  /// The seats that a share of the vote is worth, to the nearest, with halves going up.
  int seats_for(int percent) const { return (seats.total * percent + kEveryone / 2) / kEveryone; }

  /// How many parties the rolled start has to roll for: the rest all start level.
  int setup_rolls() const;

  int undecided_at_start() const;
};

}  // namespace hustings::alberta
