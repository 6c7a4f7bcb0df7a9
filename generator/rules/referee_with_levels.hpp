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
    List levels;
    for (const Level level : kLevels) {
      const auto wins = [this, &definition, workers, level](bool plays_variant) {
        return simulate_wins(definition, workers, {.level = level, .plays_variant = plays_variant});
      };
      Record values = handicap_values(level);
      values.insert(values.end(),
                    {{"id", id_of(level)},
                     {"games", sheet().run(workers).games * solo_places().size()},
                     {"wins", wins(false)},
                     {"variant_wins",
                      definition.has_variant() ? Value::deferred([wins] { return wins(true); }) : Value()}});
      levels.emplace_back(std::move(values));
    }
    return levels;
  }

  Value simulate_wins(const GameDefinition<G>& definition, const Workers& workers, Seating seating) const {
    const std::unique_ptr<const Policy<G>> greedy = definition.greedy();
    seating.players = definition.player_counts().solo;
    std::int64_t wins = 0;
    std::int64_t games = 0;
    for (const Player person : solo_places()) {
      seating.bots = Players::first(seating.players).without(person);
      const SeatedGame<G> seated = seat(definition, seating);
      std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(seating.players),
                                           seated.bots.referee.get());
      lineup[static_cast<std::size_t>(person)] = greedy.get();
      const Tally tally = simulate<G>(seated.game, lineup, sheet().run(workers)).tally;
      require_finished(tally, definition.texts(), kPrintedRates);
      wins += tally.wins[person];
      games += tally.games;
    }
    return whole_percent(wins, games);
  }
};

}  // namespace hustings
