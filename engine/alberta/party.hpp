// Alberta's parties, and the undecided.

#pragma once

#include <cstdint>

#include "engine/core/die.hpp"
#include "engine/core/enum_array.hpp"
#include "engine/core/game.hpp"

namespace hustings::alberta {

/// A party, by its place on the party die, from 0. Names and baggage are data.
enum class Party : std::uint8_t {};

inline constexpr int kPartyCount = Die::kSides - 1;

using Parties = SmallSet<Party>;
inline constexpr Parties kAllParties = Parties::first(kPartyCount);

template <class T>
using PerParty = EnumArray<Party, T, kPartyCount>;

/// A holder of support: a party, or the undecided on the die's last face.
enum class Bloc : std::uint8_t { undecided = kPartyCount };
using Blocs = SmallSet<Bloc>;

constexpr Bloc bloc(Party party) { return static_cast<Bloc>(party); }
constexpr Bloc shown_by(Die roll) { return static_cast<Bloc>(roll.pips() - 1); }
constexpr Die face_of(Bloc holder) { return Die(static_cast<int>(holder) + 1); }
constexpr Player player(Party party) { return static_cast<Player>(party); }
constexpr Parties rivals_of(Party party) { return kAllParties.without(party); }

/// The party that `holder` is. For the undecided, a value that no set of parties has.
constexpr Party as_party(Bloc holder) { return static_cast<Party>(holder); }

constexpr Party next_after(Party party) {
  return static_cast<Party>(static_cast<int>(party) + 1 == kPartyCount ? 0 : static_cast<int>(party) + 1);
}

constexpr int total(const PerParty<int>& counts) {
  int sum = 0;
  for (const int count : counts) sum += count;
  return sum;
}

constexpr Parties most(const PerParty<int>& counts, Parties among = kAllParties) {
  return among.highest([&](Party party) { return counts[party]; });
}

constexpr Parties fewest(const PerParty<int>& counts, Parties among = kAllParties) {
  return among.highest([&](Party party) { return -counts[party]; });
}

}  // namespace hustings::alberta
