// Each fault of a script is found, shrunk, placed and replayed.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

/// A race to 20, with `fault` on line 4.
std::string race(const std::string& fault, const std::string& more = {}) {
  return "local seen, turns = {}, 0 function setup() return {at = 0} end\nfunction step(game)\n  game.at = "
         "game.at + roll(6)\n" +
         fault + "\n  if game.at >= 20 then finish({1}) end\nend\n" + more;
}

TEST_F(Script, HasEachFaultShrunkPlacedAndReplayed) {
  struct Case {
    std::string id;
    std::string lua;
    const char* line;
    std::size_t most_moves;
  };
  for (const auto& [id, lua, line, most_moves] : std::vector<Case>{
           {"script-errors", race("if game.at == 12 then game.at = game.far.off end"), "4", 2},
           {"legal-move", race("if game.at == 12 then choose(1, 'q', {}) end"), "4", 2},
           {"state-in-position", race("turns = turns + math.abs(1)"), "4", 1},
           {"state-in-position", race("if game.at > 6 then seen[game.at] = true end"), "4", 2},
           {"state-in-position", race("if game.at > 6 then total = 1 end", "total = 0"), "4", 2},
           {"state-in-position", race("if game.at == 12 then total = 1 end"), "4", 2},
           {"below-12", race("", "invariants = {['below-12'] = function(game) return game.at < 12 end}"), "7",
            2},
           {"script-errors", race("", "function unseen(game) return {game.at} end"), "7", 0},
           {"script-errors", race("game.f = print"), "2", 1},
           {"within-limits", race("while game.at == 6 do end"), "4", 6}}) {
    const Node result = check(kit(lua)).at(id);
    ASSERT_EQ(at(result, "status"), "violated") << lua;
    EXPECT_EQ(at(result, "problems.0.line"), line) << lua;
    EXPECT_LE(result.find("counterexample")->find("moves")->items.size(), most_moves) << lua;
    // The record carries the script, so it still shows the fault once that is mended.
    EXPECT_EQ(at(json_of({"replay", kit(race("")), at(result, "counterexample.file"), "--json"}), "fault"),
              id)
        << lua;
  }
}

TEST_F(Script, IsProvedOnlyIfItWasExploredWhole) {
  const auto small = check(sample_script("tic-tac-toe"));
  for (const char* id : {"script-errors", "legal-move", "game-ends", "state-in-position"})
    EXPECT_EQ(at(small.at(id), "status"), "proved") << id;
  const auto large = check(sample_script("superdelegate"));
  EXPECT_EQ(at(large.at("one-star-a-turn"), "status"), "not-seen");
  EXPECT_THAT(at(large.at("explored"), "summary"), HasSubstr("more than the limit"));
}

TEST_F(Script, HasAFaultFoundByExploringThatPlayMisses) {
  const Node result = check(kit(R"(function setup() return {run = 0} end
function step(game) if roll(100) == 7 and game.run < 5 then game.run = game.run + 1 else finish({}) end end
invariants = {short = function(game) return game.run < 5 end})"))
                          .at("short");
  EXPECT_THAT(at(result, "summary"), HasSubstr("found by exploring"));
  EXPECT_EQ(result.find("counterexample")->find("moves")->items.size(), 5U);
}

TEST_F(Script, MustEndEvenFromARareTrap) {
  const std::string start = "function setup() return {} end ";
  for (const char* step : {"function step() roll(6) end", "function step() end",
                           "function step(game) if game.trapped then roll(2) elseif roll(300) + roll(300) == "
                           "2 then game.trapped = true else finish({}) end end"})
    EXPECT_EQ(at(check(kit(start + step), {"--games", "8"}).at("game-ends"), "status"), "violated") << step;
  EXPECT_THAT(hustings({"simulate", kit(start + "function step() roll(6) end")}).err,
              HasSubstr("has not ended after 100000 moves"));
}

TEST_F(Script, IsNotBlamedForRerollsWithinAStep) {
  const auto results = check(kit_with_step("repeat until roll(6) ~= roll(6)"));
  EXPECT_EQ(at(results.at("state-in-position"), "status"), "not-seen");
}

TEST_F(Script, IsCheckedForEachNumberOfPlayers) {
  const Node result =
      check(kit("function setup(players) return {1 // (4 - players)} end function step() finish({}) end",
                "players: {min: 2, max: 5}"))
          .at("script-errors");
  EXPECT_THAT(read_file(at(result, "counterexample.file")), HasSubstr("players: 4"));
}

TEST_F(Script, ShowsTheGapsThatItsRulingsFill) {
  const std::string folder =
      kit(race("if game.at == 3 then ruling('three') elseif game.at > 99 then ruling('far') end"),
          "players: {min: 1, max: 1}\nrulings: {three: stay, far: stop}");
  EXPECT_EQ(at(check(folder).at("rulings-seen"), "figures.unseen.0"), "far");
  const auto results = check(folder, {"--as-written", "--games", "4000"});
  EXPECT_EQ(at(results.at("far"), "status"), "not-seen");
  EXPECT_NEAR(number_at(results.at("three"), "figures.rate"), 49.0 / 216, 0.03);
  EXPECT_EQ(
      at(json_of({"replay", folder, at(results.at("three"), "counterexample.file"), "--json"}), "fault"),
      "three");
}

TEST_F(Script, IsToldWhatNeverCameUp) {
  write("game/cards.csv", "id,cost\ncheap,1\ndear,9\n");
  write("game/text/words.yaml", "options: {bribe: Bribe}\n");
  const auto results = check(kit(R"(function setup() return {} end
function step()
  local options = {"pass"}
  for _, card in ipairs(decks.cards) do if card.cost < 5 then table.insert(options, card.id) end end
  if choose(1, "buy", options) == "bribe" then
    finish({1})
  end
  finish({})
end)"));
  EXPECT_THAT(at(results.at("cards-seen"), "summary"), HasSubstr("1 of 2 cards did not come up: dear"));
  EXPECT_EQ(at(results.at("options-seen"), "figures.unseen.0"), "bribe");
  EXPECT_EQ(at(results.at("lines-seen"), "figures.unseen.0"), "rules.lua:6");
}

TEST_F(Script, MustHaveWordsForWhatItSays) {
  write("game/text/words.yaml", "rolled: Rolled {face}.\n");
  const Node result =
      check(kit_with_step("say('roled', {face = 1})\nsay('rolled', {pips = 1})")).at("messages-said");
  EXPECT_EQ(at(result, "problems.0.hint"), "did you mean 'rolled'?");
  EXPECT_EQ(at(result, "problems.0.line"), "2");
  EXPECT_EQ(at(result, "problems.1.message"), "unknown name 'face'");
}

TEST_F(Script, IsToldOfSlipsInItsWordsReadingsAndFlags) {
  write("game/text/words.yaml", "{questions: {rerol: Again}, rulings: {tie: {shared: They share.}}}");
  write("game/cards.csv", "id,title,tide\na,A,TRUE\nb,B,FALSE\nc,C,maybe\n");
  const std::string folder = kit(
      "function setup() return {#decks.cards} end function step() choose(1, 'reroll', {1, 2}) finish({}) end",
      "players: {min: 1, max: 1}\nrulings: {tie: shared}");
  const auto results = check(folder);
  EXPECT_EQ(at(results.at("messages-said"), "problems.0.hint"), "did you mean 'reroll'?");
  EXPECT_THAT(at(results.at("data-files"), "problems.0.message"), HasSubstr("'maybe' is no flag"));
  EXPECT_THAT(hustings({"simulate", folder, "--set", "rulings.tie=shard"}).err,
              HasSubstr("did you mean 'shared'"));
}

TEST_F(Script, NamesTheRightPlayersInAShrunkGame) {
  const std::string lua = R"(function setup() return {mover = 1} end
function step(game)
  choose(game.mover, "go", {"on"})
  game.mover = 3 - game.mover
  if roll(40) == 1 then error("rare") end
end)";
  for (const char* seed : {"1", "2", "3", "4", "5", "6"})
    EXPECT_EQ(
        at(check(kit(lua), {"--games", "2", "--seed", seed}).at("script-errors"), "counterexample.story.0"),
        "Player 1 chooses on (go).");
}

TEST_F(Script, HasItsPaperCheckedAgainstItsNumbers) {
  ASSERT_EQ(hustings({"new", path("boats"), "--with-rules"}).code, 0);
  edit("boats/rulebook.md", "{river.length}", "27");
  edit("boats/rulebook.md", "{rulings.nobody-to-leap.text}", "");
  edit("boats/referee.yaml", "games: 1000", "games: 10");
  const auto results = check(path("boats"), {"--games", "20"});
  EXPECT_EQ(at(results.at("typed-numbers"), "problems.0.hint"), "write {river.length}");
  EXPECT_THAT(at(results.at("rules-stated"), "problems.1.message"), HasSubstr("nobody-to-leap"));
}

}  // namespace
}  // namespace hustings::test
