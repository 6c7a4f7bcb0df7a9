#pragma once

#include <string>
#include <vector>

#include "engine/core/search.hpp"
#include "generator/games/ruleset.hpp"

namespace hustings {

/// The place of the player with this id. Another id is a wrong call.
Player player_named(const std::string& id, const Names& players);

/// Each player's policy, from `--policy` arguments. One that names a player beats one that does not.
Names assign_policies(const Names& players, const Names& arguments);

/// The players whose policy is `referee`.
Players bots_among(const Names& policies);

[[noreturn]] void fail_without_referee();

/// A game's own ways of playing.
template <Game G>
struct Policies {
  const Policy<G>& greedy;
  const Policy<G>& search;
  const Policy<G>* referee;  ///< May be null if nobody plays so.
};

/// Plays a run with the policies that `simulation` names, fills in its tally, and returns the notes.
template <class Notes, Game G>
Notes run_simulation(const G& game, const Policies<G>& own, const Run& run, Simulation& simulation) {
  const RandomPolicy<G> random;
  std::vector<const Policy<G>*> lineup(simulation.policies.size(), &random);
  for (std::size_t player = 0; player < lineup.size(); ++player) {
    const std::string& name = simulation.policies[player];
    if (name == "greedy") lineup[player] = &own.greedy;
    if (name == "search") lineup[player] = &own.search;
    if (name == "referee") lineup[player] = own.referee;
  }
  Simulated<Notes> seen = simulate<G, Notes>(game, lineup, run);
  simulation.tally = seen.tally;
  return std::move(seen.notes);
}

}  // namespace hustings
