// Simulating a script, and what its bots may know.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

double wins_of(const std::string& player, const std::string& folder, const std::string& policy) {
  return number_at(
      json_of({"simulate", folder, "--policy", player + "=" + policy, "--games", "600", "--json"}),
      "wins." + player + ".share");
}

/// Player 2 wins by naming a card, which is 1 or 2, once `hide` has put it somewhere.
std::string guessing(const std::string& hide) {
  return R"(function setup() return {deck = {1, 2}, hand = {}, table = {}} end
function unseen(game, player) return player == 2 and {game.deck, game.hand} or {} end
facts = {card = function(game) return game.hand[1] end}
local function guess(card) finish({choose(2, "guess", {1, 2}) == card and 2 or 1}) end
function step(game) )" +
         hide + " end";
}

TEST_F(Script, IsSearchedWithoutSightOfAnythingHidden) {
  for (const char* hide :
       {"if #game.hand == 0 then game.hand[1] = draw(game.deck, 1) else guess(game.hand[1]) end",
        "game.hand[1] = draw(game.deck, 1) guess(game.hand[1])", "guess(draw(game.deck, 1))",
        R"(if #game.hand == 0 then game.hand[1] = draw(game.deck, 1)
           else local kept = game.hand[1] roll(6) guess(kept) end)",
        "local card = choose(1, 'hide', game.deck) game.hand[1] = table.remove(game.deck, card) guess(card)",
        "local both = choose_together('show', {{1, 2}, {1, 2}}) finish({both[1] == both[2] and 2 or 1})"})
    EXPECT_NEAR(wins_of("2", kit(guessing(hide)), "search"), 0.5, 0.07) << hide;
}

TEST_F(Script, IsSearchedWithAllThatWasShown) {
  for (const char* show :
       {"guess(draw(game.deck))", "guess(draw(game.deck, 2))", "guess(choose(1, 'tell', {1, 2}))",
        R"(if #game.hand == 0 then game.hand[1] = draw(game.deck, 1)
           else game.table[1] = table.remove(game.hand) guess(game.table[1]) end)",
        "guess(choose_together('show', {{1, 2}})[1])"})
    EXPECT_EQ(wins_of("2", kit(guessing(show)), "search"), 1) << show;
}

TEST_F(Script, LetsABotSeeTheHiddenCardsThatItIsOffered) {
  write("game/referee.yaml", "tables: {loot: [{do: {most: worth}}]}");
  const std::string folder =
      kit(R"(function setup() return {deck = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, hand = {}} end
function unseen(game) return {game.deck, game.hand} end
facts = {worth = function(_, _, option) return option end}
function step(game)
  if #game.hand < 3 then return table.insert(game.hand, draw(game.deck, 2)) end
  finish({choose(1, "loot", game.hand) == math.max(table.unpack(game.hand)) and 1 or 2})
end)");
  EXPECT_EQ(at(check(folder).at("referee-tables"), "status"), "proved");
  EXPECT_EQ(wins_of("1", folder, "referee"), 1);
  EXPECT_EQ(number_at(json_of({"simulate", folder, "--policy", "search", "--games", "20", "--json"}),
                      "wins.1.share"),
            1);
}

TEST_F(Script, TellsAPersonOnlyWhatIsTheirsToHear) {
  write("game/referee.yaml", "tables: {block: [{do: pass}]}");
  write("game/text/words.yaml", "{heard: 'Heard by {player}.', position: {kept: ''}}");
  const std::string folder = kit(R"(function setup() return {kept = 1} end
function unseen() return {} end
function step()
  for player = 1, 3 do say("heard", {player = player}, player) end
  choose(1, "block", {"pass", "crab"})
  finish({})
end)",
                                 "players: {min: 2, max: 4}");
  const Result result =
      hustings({"play", folder, "--players", "3", "--as", "3", "--record", path("game.yaml")});
  EXPECT_THAT(result.out, HasSubstr("Heard by 3."));
  for (const char* secret : {"Heard by 1", "pass", "row", "kept"})
    EXPECT_THAT(result.out, Not(HasSubstr(secret)));
  EXPECT_THAT(hustings({"replay", folder, path("game.yaml")}).out,
              AllOf(HasSubstr("Heard by 1."), HasSubstr("[row A1]")));
}

TEST_F(Script, KeepsPoolsApartWhenItIsDealtAgain) {
  EXPECT_EQ(wins_of("1", kit(R"(function setup() return {role = {"spy"}, deck = {"a", "b", "c", "d"}} end
function unseen(game) return {game.deck}, {game.role} end
function step(game) finish({(choose(1, "q", {"spy", "card"}) == "spy") == (game.role[1] == "spy") and 1 or 2}) end)"),
                    "search"),
            1);
}

TEST_F(Script, HasARefereeThatCannotCheatAndIsToldSo) {
  write("game/referee.yaml", "tables: {guess: [{if: {card: 1}, do: 1}, {do: 2}]}");
  const std::string folder = kit(guessing("game.hand[1] = draw(game.deck, 1) guess(game.hand[1])"));
  EXPECT_NEAR(wins_of("2", folder, "referee"), 0.5, 0.07);
  EXPECT_THAT(at(check(folder).at("referee-tables"), "problems.0.message"),
              HasSubstr("'card' depends on what the bot cannot see"));
}

TEST_F(Script, IsSearchedByItsScoresIfItHasAny) {
  const std::string folder = kit_with_step(
      "if choose(1, 'q', {'win', 'score'}) == 'win' then finish({1}, {1, 0}) end finish({2}, {9, 0})");
  const Node result = json_of({"simulate", folder, "--policy", "search", "--games", "20", "--json"});
  EXPECT_EQ(number_at(result, "first.1.share"), 1);
  EXPECT_EQ(number_at(result, "wins.1.share"), 0);
}

TEST_F(Script, HasTheWorthOfEachSeatAndCard) {
  write("game/cards.csv", "id,qty\nace,1\ndud,3\n");
  const std::string folder =
      kit("function setup() return {} end function step() finish({draw(pile(decks.cards), 1) == 'ace' and 1 "
          "or 3}) end",
          "players: {min: 2, max: 3}");
  const Node result =
      json_of({"simulate", folder, "--players", "3", "--json", "--report", path("report.pdf")});
  EXPECT_EQ(number_at(result, "cards.ace.wins.change"), 1);
  EXPECT_NEAR(number_at(result, "worth.seat-2.wins.change"), -1.0 / 3, 1e-9);
  EXPECT_NEAR(number_at(result, "worth.seat-3.wins.change"), 0.75 - 1.0 / 3, 0.02);
}

TEST_F(Script, HasAReportForAnyNumberOfPlayers) {
  const std::string folder =
      kit("function setup(n) return {n} end function step(game) finish({roll(game[1])}) end",
          "players: {min: 1, max: 32}");
  for (const char* players : {"1", "16", "32"})
    EXPECT_EQ(
        hustings({"simulate", folder, "--players", players, "--games", "50", "--report", path("report.pdf")})
            .err,
        "")
        << players;
}

TEST_F(Script, GivesTheSameResultsOnAnyNumberOfThreads) {
  ASSERT_EQ(hustings({"new", path("boats"), "--with-rules"}).code, 0);
  const auto on = [&](const char* jobs) {
    return hustings({"simulate", path("boats"), "--set", "river.length=4", "--players", "3", "--policy",
                     "1=search", "--policy", "2=referee", "--games", "24", "--json", "--jobs", jobs});
  };
  const Result one = on("1");
  EXPECT_EQ(one.err, "");
  EXPECT_EQ(one.out, on("3").out);
}

TEST_F(Script, PlaysTheSameGamesInAHurry) {
  // A deck makes the simulation watch each move.
  const std::string pig = read_file(sample_script("pig") + "/rules.lua");
  const Names call{"simulate", kit(pig, "players: {min: 2, max: 2}\ngoal: 30"), "--games", "300", "--json"};
  const std::string hurried = hustings(call).out;
  write("game/cards.csv", "id\nunused\n");
  write("game/rules.lua", pig + "local _ = decks.cards");
  EXPECT_THAT(hurried, HasSubstr("moves"));
  EXPECT_EQ(hustings(call).out, hurried);
}

TEST_F(Script, HasNoGreedyPolicyAndNoLevels) {
  EXPECT_EQ(hustings({"simulate", sample_script("pig"), "--policy", "greedy"}).code, 2);
  EXPECT_EQ(hustings({"simulate", sample_script("pig"), "--level", "hard"}).code, 2);
}

TEST_F(Script, IsPlayedWithoutShowingWhatIsHidden) {
  const Result result = hustings(
      {"play", sample_script("kuhn"), "--seed", "1", "--record", path("kuhn.yaml")}, "check\nfold\n");
  EXPECT_THAT(result.out,
              AllOf(testing::ContainsRegex("Player 1 draws [123]\\.\nPlayer 2 draws\\.\n"),
                    testing::ContainsRegex("deck +1 hidden"), testing::ContainsRegex("hands 2 +1 hidden")));
  EXPECT_EQ(at(json_of({"replay", sample_script("kuhn"), path("kuhn.yaml"), "--json"}), "finished"), "true");
}

TEST_F(Script, IsPlayedWithoutShowingASecretChoiceEarly) {
  const Result result = hustings(
      {"play", kit_with_step("choose_together('hand', {{'rock'}, {'a', 'b'}})"), "--as", "2"}, "a\n");
  EXPECT_GT(result.out.find("rock"), result.out.find("> "));
  EXPECT_THAT(result.out, HasSubstr("Player 1 chooses rock"));
}

}  // namespace
}  // namespace hustings::test
