// How far each card and each seat lies from the middle, and how far it may.

#pragma once

#include "generator/balance/bounds.hpp"

namespace hustings {

struct Deviation {
  enum class Kind : std::uint8_t { card, seat };

  Kind kind = Kind::card;
  std::string id;
  std::size_t trial = 0;
  /// A card's effect less the median of its deck, or a seat's share less the mean of all.
  double size = 0;
  double error = 0;  ///< One standard error of that.
  double limit = 0;
  double middle = 0;
  bool counts_wins = false;  ///< In place of first places, where everyone comes first.
  Location where{};

  /// It is below zero within the limit.
  double excess() const { return std::abs(size) - limit; }
  bool is_of_same(const Deviation& other) const {
    return kind == other.kind && id == other.id && trial == other.trial;
  }
};

using Deviations = std::vector<Deviation>;

/// Plays one trial. The result has those that are excepted too. Throws if a game does not finish.
Deviations measure_deviations(const Ruleset& ruleset, const Bounds& bounds, std::size_t trial,
                              const Run& run);

/// "under random play with 3 players", or less where there is no other.
std::string how_played(const Bounds& bounds, std::size_t trial);
/// "the card 'gust'", "'ndp'" or "player 2".
std::string subject_of(const Deviation& deviation);
/// "the card 'gust' is 30.2 points of first place above the middle of its deck, under random play"
std::string in_words(const Deviation& deviation, const Bounds& bounds);

}  // namespace hustings
