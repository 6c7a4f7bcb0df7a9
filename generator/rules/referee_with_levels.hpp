// A referee sheet whose tables are proved, and whose bots have handicaps.

#pragma once

#include "generator/rules/referee_sheet.hpp"
#include "generator/rules/seated_game.hpp"

namespace hustings {

template <Game G>
class RefereeWithLevels : public RefereeDefinition<G> {
 public:
  const RefereeSheet& sheet() const override = 0;
  /// The sheet's bots and tables, as they are printed.
  virtual Record sheet_values() const = 0;
  virtual Record handicap_values(Level level) const = 0;
  virtual Value worked_turn(Diagnostics& diagnostics) const = 0;
  /// The places over which a person's printed win rate is averaged.
  virtual Players solo_places() const { return {Player{0}}; }

  Value printed(const GameDefinition<G>& definition, const Workers& workers) const final {
    return hustings::sheet_values(
        sheet(), sheet_values(), [this](Diagnostics& problems) { return worked_turn(problems); },
        [this, &definition, workers] { return simulate_levels(definition, workers); });
  }

  void add_proof(Findings& findings) const final { findings.push_back(sheet().proof()); }

 private:
  /// For each level: its handicap, and how often one `greedy` player beats its bots.
  Value simulate_levels(const GameDefinition<G>& definition, const Workers& workers) const {
    const int players = definition.player_counts().solo;
    const std::unique_ptr<const Policy<G>> greedy = definition.greedy();
    List levels;
    for (const Level level : kLevels) {
      std::int64_t wins = 0;
      std::int64_t games = 0;
      for (const Player person : solo_places()) {
        const SeatedGame<G> seated =
            seat(definition, {players, Players::first(players).without(person), level});
        std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(players), seated.bots.referee.get());
        lineup[static_cast<std::size_t>(person)] = greedy.get();
        const Tally tally = simulate<G>(seated.game, lineup, sheet().run(workers)).tally;
        require_finished(tally, definition.texts(), kPrintedRates);
        wins += tally.wins[person];
        games += tally.games;
      }
      Record values = handicap_values(level);
      values.insert(values.end(),
                    {{"id", id_of(level)}, {"games", games}, {"wins", whole_percent(wins, games)}});
      levels.emplace_back(std::move(values));
    }
    return levels;
  }
};

}  // namespace hustings
