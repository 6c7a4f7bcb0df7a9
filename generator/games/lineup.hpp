#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/games/ruleset.hpp"

namespace hustings {

/// Each player's policy, from `--policy` arguments. One that names a player beats one that does not.
Names assign_policies(const Names& players, const Names& arguments, const Names& known);

/// Runs a request on any game. `players` are its players' ids, in order.
template <Game G>
Simulation run_simulation(const G& game, const Names& players, const SimulationRequest& request) {
  const RandomPolicy<G> random;
  const std::map<std::string, const Policy<G>*> policies{{"random", &random}};
  Names known;
  for (const auto& policy : policies) known.push_back(policy.first);

  Simulation result{players, assign_policies(players, request.policies, known), {}};
  std::vector<const Policy<G>*> lineup;
  for (const std::string& name : result.policies) lineup.push_back(policies.at(name));
  result.tally = simulate<G>(game, lineup, request.run);
  return result;
}

}  // namespace hustings
