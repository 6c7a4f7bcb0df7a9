// Superdelegate as a script is the same game as Superdelegate in C++.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/formats/yaml.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

using superdelegate::Nomination;

class ScriptedSuperdelegate : public Script {
 protected:
  /// The script, with the bundled kit's rules.yaml.
  ScriptedSuperdelegate() {
    kit(read_file(sample_script("superdelegate") + "/rules.lua"));
    write("game/rules.yaml", read_file(root() / "data/superdelegate/rules.yaml"));
    edit("game/rules.yaml", "ruleset: superdelegate", "ruleset: script");
    edit("game/rules.yaml", "{min: 3}", "{min: 3, max: 6}");
  }

  /// Plays a game in C++, and gives the script its votes and dice.
  void compare(const Names& settings, int players, std::uint64_t seed) const {
    const superdelegate::Rules rules = superdelegate_rules(settings);
    const Nomination game(rules, players);
    Nomination::State state = game.start();
    Random random(seed);
    Names moves;
    while (state.prompt.open()) {
      const int index = random.below(state.prompt.choices);
      moves.push_back(state.prompt.kind == Prompt::Kind::chance ? fmt::format("roll {}", index + 1)
                                                                : fmt::format("vote {}", "AB"[index]));
      game.apply(state, Nomination::move(state, index));
    }
    write("game/examples.yaml",
          fmt::format("game: {{players: {}, moves: [{}]}}", players, fmt::join(moves, ", ")));
    Diagnostics problems;
    const KitWithRules scripted =
        load_kit_with_rules(path("game"), {settings}, Bundle(disk(), root()), problems);
    const Value played =
        Value(scripted.offered_values({}, problems)).member("examples", {}).member("game", {});
    const auto numbers = [](const Value& list) {
      std::vector<int> all;
      for (const Value& each : *list.as<List>()) all.push_back(static_cast<int>(each.as<Number>()->amount));
      return all;
    };
    std::vector<int> points;
    std::vector<int> winners;
    for (const Player player : Players::first(players))
      points.push_back(state.stars.points(rules, *state.race.nominee(rules), player));
    for (const Player player : state.winners) winners.push_back(static_cast<int>(player) + 1);
    EXPECT_EQ(numbers(played.member("scores", {})), points) << seed;
    EXPECT_EQ(numbers(played.member("winners", {})), winners) << seed;
    EXPECT_EQ(played.member("after", {}).member("delegates", {}).member("A", {}).as_name({}),
              std::to_string(state.race.delegates[superdelegate::Candidate::a]));
  }
};

TEST_F(ScriptedSuperdelegate, AgreesOnRecordedDice) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) compare({}, 3 + static_cast<int>(seed % 4), seed);
  // Short races have many ties.
  for (std::uint64_t seed = 0; seed < 40; ++seed) compare({"race.primaries=2", "race.bonus=1"}, 3, seed);
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    compare({"race.primaries=3", "rulings.tied-primary=reroll"}, 4, seed);
}

TEST_F(ScriptedSuperdelegate, AgreesInSimulationGameForGame) {
  const Node native = json_of({"simulate", "superdelegate", "--players", "4", "--games", "1000", "--json"});
  const Node scripted = json_of({"simulate", path("game"), "--players", "4", "--games", "1000", "--json"});
  for (const char* field : {"moves", "rounds", "wins", "first"})
    EXPECT_EQ(write_yaml(*scripted.find(field)), write_yaml(*native.find(field))) << field;
}

}  // namespace
}  // namespace hustings::test
