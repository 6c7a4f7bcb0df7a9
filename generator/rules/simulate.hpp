// Simulations of any game.

#pragma once

#include <map>

#include "generator/rules/seated_game.hpp"

namespace hustings {

template <Game G>
Simulation run_simulation(const GameDefinition<G>& definition, const SimulationRequest& request) {
  const int players = players_to_simulate(request.players, definition.player_counts());
  const Names ids = definition.player_ids(players);
  Simulation result{ids, assign_policies(ids, request.policies, {"random", "greedy", "search", "referee"})};
  const SeatedGame<G> seated = seat(definition, {players, bots_among(result.policies), request.level});

  const RandomPolicy<G> random;
  const std::unique_ptr<const Policy<G>> greedy = definition.greedy();
  if (!greedy && std::ranges::count(result.policies, "greedy") > 0)
    fail_usage("this game has no policy 'greedy'", "use random, search or referee");
  const Policy<G>* referee = seated.bots.referee.get();
  const SearchSettings<G> settings = definition.search_settings(seated.game);
  const Policy<G>* stand_in =
      settings.stand_in == SearchSettings<G>::StandIn::greedy ? greedy.get() : referee;
  const SearchPolicy<G> search(stand_in == nullptr ? random : *stand_in, settings.reward, settings.playouts);

  const std::map<std::string, const Policy<G>*> by_name{
      {"random", &random}, {"greedy", greedy.get()}, {"search", &search}, {"referee", referee}};
  std::vector<const Policy<G>*> lineup;
  lineup.reserve(result.policies.size());
  for (const std::string& name : result.policies) lineup.push_back(by_name.at(name));
  definition.measure(seated.game, lineup, request.run, result);
  return result;
}

}  // namespace hustings
