// Simulations of any game.

#pragma once

#include <map>

#include "generator/rules/seated_game.hpp"

namespace hustings {

template <Game G>
Simulation run_simulation(const GameDefinition<G>& definition, const SimulationRequest& request) {
  const int players = players_to_simulate(request.players, definition.player_counts());
  const Names ids = definition.player_ids(players);
  Simulation result{ids, assign_policies(ids, request.policies)};
  const SeatedGame<G> seated = seat(definition, {players, bots_among(result.policies), request.level});

  const RandomPolicy<G> random;
  const std::unique_ptr<const Policy<G>> greedy = definition.greedy();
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

/// For each level of the referee sheet: its handicap, and how often one `greedy` player beats its bots.
template <Game G>
Value simulate_levels(const GameDefinition<G>& definition, const Workers& workers) {
  const int players = definition.player_counts().solo;
  const std::unique_ptr<const Policy<G>> greedy = definition.greedy();
  List levels;
  for (const Level level : kLevels) {
    std::int64_t wins = 0;
    std::int64_t games = 0;
    for (const Player person : definition.referee()->solo_places()) {
      const SeatedGame<G> seated =
          seat(definition, {players, Players::first(players).without(person), level});
      std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(players), seated.bots.referee.get());
      lineup[static_cast<std::size_t>(person)] = greedy.get();
      const Tally tally = simulate<G>(seated.game, lineup, seated.bots.sheet->run(workers)).tally;
      wins += tally.wins[person];
      games += tally.games;
    }
    Record values = definition.referee()->handicap_values(level);
    values.insert(values.end(),
                  {{"id", id_of(level)}, {"games", games}, {"wins", whole_percent(wins, games)}});
    levels.emplace_back(std::move(values));
  }
  return levels;
}

}  // namespace hustings
