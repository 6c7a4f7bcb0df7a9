// Variants of a game, side by side.

#pragma once

#include "generator/balance/variations.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings {

/// A variant's games, and how they differ from those of the first.
struct ComparedVariant {
  Variation variation;
  Simulation simulation;
  // By player, for those whom both have.
  std::vector<Difference> first{};
  std::vector<Difference> wins{};
  Difference rounds{};
};

class Comparison {
 public:
  /// Its tally must have each game's result, from as many games of the same seed as the others.
  void add(Variation variation, Simulation simulation);

  const std::vector<ComparedVariant>& variants() const { return variants_; }
  /// Whether every player wins just when it comes first.
  bool are_wins_first_places() const;
  /// The ids of the cards that a key names, and of those whose effects clearly differ.
  Names cards_of_note() const;

 private:
  std::vector<ComparedVariant> variants_;
};

/// Null if it never came up.
const Simulation::Factor* card_in(const Simulation& simulation, const std::string& id);
/// The margin is that of two runs with no luck in common, so it is on the wide side.
Difference change_between(const Difference& before, const Difference& after);

}  // namespace hustings
