// Exact odds, against answers that are known.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

Node odds(const std::string& folder, Names options = {}) {
  options.insert(options.begin(), {"odds", folder, "--json"});
  return json_of(options);
}

TEST(ScriptOdds, SolveTicTacToe) {
  const Node best = odds(sample_script("tic-tac-toe"));
  EXPECT_EQ(at(best, "positions"), "5478");
  EXPECT_NEAR(number_at(best, "no_winner"), 1, 1e-12);
  const Node random = odds(sample_script("tic-tac-toe"), {"--policy", "random"});
  EXPECT_NEAR(number_at(random, "wins.1") - number_at(random, "wins.2"), 0.296825397, 1e-9);
  EXPECT_NEAR(number_at(random, "steps"), 7.6261905, 1e-7);
}

TEST(ScriptOdds, SolvePigAlikeOnAnyNumberOfThreads) {
  const Names call{"odds", sample_script("pig"), "--set", "goal=20", "--json", "--jobs"};
  const auto on = [&](const char* jobs) {
    Names arguments = call;
    arguments.emplace_back(jobs);
    return hustings(arguments).out;
  };
  EXPECT_NEAR(number_at(yaml(on("1")), "wins.1"), 0.615558550, 1e-9);
  EXPECT_EQ(on("1"), on("5"));
}

TEST(ScriptOdds, GiveTheBestReplyToAReferee) {
  EXPECT_NEAR(number_at(odds(sample_script("pig"), {"--policy", "1=referee"}), "wins.1"), 0.477618028, 1e-9);
}

TEST(ScriptOdds, AreExactAtRandomWithHiddenCardsButRefuseBest) {
  EXPECT_NEAR(number_at(odds(sample_script("kuhn"), {"--policy", "random"}), "wins.1"), 0.5625, 1e-12);
  const Result best = hustings({"odds", sample_script("kuhn")});
  EXPECT_EQ(best.code, 2);
  EXPECT_THAT(best.err, HasSubstr("simulate"));
}

TEST_F(Script, HasOddsThatWeighCopiesAndARefereesDie) {
  write("game/referee.yaml", "tables: {q: [{roll: {1-2: keep, 3-6: give}}]}");
  const std::string folder = kit_with_step(
      "if draw({'a', 'b', 'a', 'a'}) == 'a' then finish({choose(1, 'q', {'keep', 'give'}) == 'keep' and 1 or "
      "2}) end");
  const Node result = odds(folder, {"--policy", "referee"});
  EXPECT_NEAR(number_at(result, "wins.1"), 0.25, 1e-12);
  EXPECT_NEAR(number_at(result, "wins.2"), 0.5, 1e-12);
  EXPECT_NEAR(number_at(result, "no_winner"), 0.25, 1e-12);
}

TEST_F(Script, HasOddsOfPlayingForEver) {
  const std::string folder =
      kit("function setup() return {} end function step() if choose(1, 'q', {'wait', 'resign'}) == 'resign' "
          "then finish({2}) end end");
  EXPECT_EQ(at(odds(folder), "endless"), "1");
  EXPECT_NEAR(number_at(odds(folder, {"--policy", "random"}), "steps"), 2, 1e-9);
}

TEST_F(Script, KeepsSharedTablesAndRowsInAPositionThatIsCopied) {
  write("game/cards.csv", "id,cost\ngust,3\n");
  const std::string folder = kit(R"(local SUITS = {{name = "cups"}}
function setup() local one = {0.5, -300} return {a = one, b = one, row = decks.cards.gust, suit = SUITS[1], steps = 0} end
function step(game)
  game.steps, game.a[1] = game.steps + 1, game.a[1] + 1
  local is_whole = game.b[1] == 2.5 and game.b[2] == -300 and game.row.cost == 3 and game.suit == SUITS[1]
  if game.steps == 2 then finish({is_whole and 1 or 2}) end
end)");
  EXPECT_EQ(at(odds(folder), "wins.1"), "1");
}

TEST_F(Script, HasNoOddsThatWouldBeWrongOrTooCostly) {
  const std::string start = "function setup() return {} end ";
  for (const auto& [lua, message] : std::vector<std::pair<std::string, std::string>>{
           {"function step() choose_together('q', {{1, 2}, {1, 2}}) finish({}) end", "secret choices"},
           {"function step(game) game[#game + 1] = roll(6) if #game == 30 then finish({}) end end",
            "2,000,000 positions"},
           {"function step() for _ = 1, 20 do roll(6) end finish({}) end", "100,000 ways"},
           {"function step() repeat until roll(2) == 2 finish({}) end", "a step of its own"},
           {"local n = 0 function step() n = n + roll(2) if n > 3 then finish({}) end end",
            "'n' changes in play"}})
    EXPECT_THAT(hustings({"odds", kit(start + lua)}).err, HasSubstr(message)) << lua;
  EXPECT_THAT(hustings({"odds", kit(start + "function step() choose(1, 'q', {1, 2}) finish({}) end",
                                    "players: {min: 3, max: 3}")})
                  .err,
              HasSubstr("more than two"));
}

}  // namespace
}  // namespace hustings::test
