// referee learn.

#include "tests/support/pdf.hpp"
#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;

class Learn : public Script {
 protected:
  /// Keeping a roll of 11 or more beats rolling again. With `unseen`, it is not solved but played out.
  std::string keep_or_roll() const {
    return kit(R"(function setup() return {shown = 0} end
function step(game)
  local scores = {}
  for player = 1, 2 do
    game.shown = roll(20)
    scores[player] = choose(player, "again", {"keep", "roll"}) == "keep" and game.shown or roll(20)
  end
  finish(scores[1] == scores[2] and {} or {scores[1] > scores[2] and 1 or 2}, scores)
end
function unseen() return {} end
facts = {shown = function(game) return game.shown end, seat = function(_, player) return player end})");
  }
};

TEST_F(Learn, FindsTheThresholdOfASimpleGameAndPrintsIt) {
  const std::string game = keep_or_roll();
  const Node result = json_of({"referee", "learn", game, "--games", "20000", "--rows", "2"});
  EXPECT_EQ(number_at(result, "rows"), 2);
  EXPECT_GT(number_at(result, "against.random.wins.low"), 0.58);
  EXPECT_NE(at(result, "seed"), "1");
  EXPECT_THAT(read_file(path("game/referee.yaml")),
              testing::ContainsRegex(R"(shown: \{(most: 1[0-2]\}\}, do: roll|least: 1[1-3]\}\}, do: keep))"));
  EXPECT_EQ(hustings({"check", game, "--strict", "--games", "500", "-o", path()}).err, "");
  EXPECT_EQ(hustings({"build", game, "--strict", "-o", path("out")}).err, "");
  EXPECT_THAT(PdfFile(path("out/game/en/letter/referee.pdf")).text(0), HasSubstr("hown"));
}

TEST_F(Learn, FindsThePerfectSheetOfASolvedGameWithCopiesOfCards) {
  // Each may swap a card for another from the same deck. A 5 is worth keeping, and a 1 is not.
  const std::string game =
      kit(R"(function setup() return {deck = {1, 5, 1, 9, 5, 1, 1, 9, 1}, cards = {}, shown = 0} end
function step(game)
  local player = #game.cards + 1
  if game.shown == 0 then game.shown = draw(game.deck) return end
  choose(player, "breathe", {"in"})
  game.cards[player] = choose(player, "swap", {"keep", "swap"}) == "keep" and game.shown or draw(game.deck)
  game.shown = 0
  if player == 1 then return end
  finish(game.cards[1] == game.cards[2] and {} or {game.cards[1] > game.cards[2] and 1 or 2})
end
facts = {shown = function(game) return game.shown end, to_beat = function(game) return game.cards[1] or 0 end})");
  ASSERT_EQ(hustings({"referee", "learn", game, "--games", "20000"}).code, 0);
  const Node perfect = json_of({"odds", game});
  const Node learned = json_of({"odds", game, "--policy", "referee"});
  EXPECT_NEAR(number_at(learned, "wins.1"), number_at(perfect, "wins.1"), 1e-9);
  EXPECT_NEAR(number_at(learned, "wins.2"), number_at(perfect, "wins.2"), 1e-9);
}

TEST_F(Learn, BeatsHoldingAtTwentyInAShortGameOfPig) {
  const Names pig{sample_script("pig"), "--set", "goal=40"};
  const Node learned =
      json_of({"referee", "learn", pig[0], pig[1], pig[2], "--games", "30000", "-o", path("learned.yaml")});
  const auto by_hand = [&](const std::string& seat) {
    return number_at(json_of({"odds", pig[0], pig[1], pig[2], "--policy", seat + "=referee"}),
                     "wins." + seat);
  };
  EXPECT_LE(number_at(learned, "rows"), 6);
  EXPECT_GT(number_at(learned, "wins_against_best.mean"), (by_hand("1") + by_hand("2")) / 2 + 0.02);
}

TEST_F(Learn, NeverTestsAFactThatLooksAtWhatIsHidden) {
  const std::string game = kit(R"(function setup() return {deck = {"red", "black"}, cup = {}} end
function step(game)
  game.cup = {draw(game.deck, 2)}
  finish({choose(1, "guess", {"red", "black"}) == game.cup[1] and 1 or 2})
end
function unseen(game, player) return player == 1 and {game.deck, game.cup} or {} end
facts = {peek = function(game) return game.cup[1] == "red" end})");
  ASSERT_EQ(hustings({"referee", "learn", game, "--games", "4000"}).code, 0);
  EXPECT_THAT(read_file(path("game/referee.yaml")), AllOf(HasSubstr("guess"), Not(HasSubstr("peek"))));
}

TEST_F(Learn, SaysWhenThereAreNoFactsToTest) {
  const auto notes_on = [&](const std::string& game) {
    return hustings({"referee", "learn", game, "--games", "200", "-o", path("a.yaml"), "--force"}).err;
  };
  EXPECT_THAT(notes_on(sample_script("kuhn")), HasSubstr("no facts for a row to test"));
  EXPECT_THAT(notes_on(keep_or_roll()), Not(HasSubstr("no facts")));
}

TEST_F(Learn, NeverOverwritesUnlessTold) {
  const std::string game = keep_or_roll();
  const std::string mine = "tables: {again: [{do: keep}]}\nsimulation: {games: 321, seed: 1}\n";
  write("game/referee.yaml", mine);
  Names call{"referee", "learn", game, "--games", "500"};
  const Result refused = hustings(call);
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("--force"));
  EXPECT_EQ(read_file(path("game/referee.yaml")), mine);
  call.emplace_back("--force");
  EXPECT_EQ(hustings(call).code, 0);
  EXPECT_THAT(read_file(path("game/referee.yaml")), AllOf(HasSubstr("Learned"), HasSubstr("321")));
}

TEST_F(Learn, GivesTheSameSheetOnAnyNumberOfThreads) {
  const std::string game = keep_or_roll();
  for (const char* jobs : {"1", "3"})
    ASSERT_EQ(hustings({"referee", "learn", game, "--games", "3000", "--jobs", jobs, "-o", path(jobs)}).code,
              0);
  EXPECT_EQ(read_file(path("1")), read_file(path("3")));
}

TEST_F(Learn, WritesASheetThatEachBundledGamePlaysAndPrints) {
  for (const char* name : {"alberta", "superdelegate"}) {
    fs::remove_all(path("kit"));
    const std::string copy = copy_kit(name);
    const Node result = json_of({"referee", "learn", copy, "--games", "8000", "--force"});
    EXPECT_LE(number_at(result, "rows"), number_at(result, "current_rows")) << name;
    EXPECT_GT(number_at(result, "against.random.first.low"), name == std::string("alberta") ? 0.2 : 0.5);
    EXPECT_EQ(hustings({"build", copy, "--only", "referee", "--strict", "-o", path("out")}).err, "") << name;
  }
}

TEST_F(Learn, RefusesWhatItCannotLearn) {
  EXPECT_THAT(hustings({"referee", "learn", kit_with_step("roll(6)")}).err, HasSubstr("nothing to learn"));
  EXPECT_THAT(hustings({"referee", "learn", "alberta", "--rows", "1", "-o", path("a.yaml")}).err,
              HasSubstr("to answer every case"));
  EXPECT_THAT(
      hustings({"referee", "learn", "alberta", "--set", "rulings.lake-waiting=none", "-o", path("a.yaml")})
          .err,
      HasSubstr("do not finish"));
  EXPECT_FALSE(fs::exists(path("a.yaml")));
}

}  // namespace
}  // namespace hustings::test
