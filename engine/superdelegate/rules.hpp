// Superdelegate's rule numbers and rulings.

#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/enum_array.hpp"
#include "engine/core/game.hpp"
#include "engine/core/ruling.hpp"

namespace hustings::superdelegate {

enum class Ruling : std::uint8_t { tied_primary, tied_finish, tied_score };
enum class Reading : std::uint8_t { none, no_bonus, reroll, extra_ballot, shared };

inline constexpr std::size_t kRulingCount = 3;

inline constexpr EnumArray<Ruling, RulingSpec<Reading>, kRulingCount> kRulings{{{
    {"tied-primary", {{{"no-bonus", Reading::no_bonus}, {"reroll", Reading::reroll}}}},
    {"tied-finish", {{{"extra-ballot", Reading::extra_ballot}}}},
    {"tied-score", {{{"shared", Reading::shared}}}},
}}};

/// The numbers of a kit's rules.yaml.
struct Rules {
  struct Players {
    int min = 0;
  } players;

  struct Race {
    int target = 0;
    int primaries = 0;
    int bonus = 0;
  } race;

  struct Dice {
    int min = 0;
    int max = 0;
  } dice;

  struct Points {
    int nominee = 0;
    int runner_up = 0;
    int last_turn = 0;
  } points;

  /// The variant in which a ballot may also be a bet on the primary.
  struct Stakes {
    bool is_on = false;
    int each = 0;  ///< How many a player may make in a game.
    int win = 0;
    int upset = 0;  ///< In place of `win`, for a candidate who was behind.
    int loss = 0;
  } stakes;

  EnumArray<Ruling, Reading, kRulingCount> rulings;

  /// What a referee's level adds to its bots' scores.
  struct Handicap {
    hustings::Players bots;
    int points = 0;
  } handicap;

  static int digit_sum(int number) { return number == 0 ? 0 : number % 10 + digit_sum(number / 10); }

  /// How many dice a candidate with this many delegates rolls.
  int dice_for(int delegates) const { return std::clamp(digit_sum(delegates), dice.min, dice.max); }
};

}  // namespace hustings::superdelegate
