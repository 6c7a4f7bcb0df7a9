// What an Alberta card does.

#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/alberta/party.hpp"
#include "engine/alberta/traits.hpp"

namespace hustings::alberta {

/// The other side of a card's step. Ties for strongest and weakest are settled at random.
enum class Whom : std::uint8_t { undecided, random, chosen, each, strongest, weakest };

struct Condition {
  enum class Kind : std::uint8_t { party, incumbent, first, last, oil_bust, oil_boom, money };

  Kind kind = Kind::party;
  Parties parties;
  int coins = 0;  ///< The least that passes a test of money.
};

/// One thing that an event does to the leader who drew it.
struct Step {
  enum class Kind : std::uint8_t {
    gain,
    lose,
    money,
    pay,
    waffle,
    oil,
    miss,
    move,
    lake,
    take_money,
    rival_misses,
    draw,
    roll,
    choose,
    when
  };

  Kind kind = Kind::gain;
  int amount = 0;
  Whom whom = Whom::undecided;
  Condition condition{};
  /// The rows of a `roll`, the options of a `choose`, or the then and else of a `when`.
  std::vector<std::vector<Step>> branches{};
  /// For a `roll`: the row for each face.
  std::array<std::uint8_t, Die::kSides> rows{};
};

using Effect = std::vector<Step>;

/// What an option costs: the `pay` that it starts with, if any.
inline int price_of(const Effect& option) {
  return !option.empty() && option.front().kind == Step::Kind::pay ? option.front().amount : 0;
}

struct Card {
  enum class Kind : std::uint8_t { event, bozo, staff };

  Kind kind = Kind::event;
  Effect effect{};
  int salary = 0;
  std::vector<TraitChange> traits{};
};

}  // namespace hustings::alberta
