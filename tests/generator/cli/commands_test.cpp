#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

TEST(CommandLine, AWrongCallExitsWithTwoAndSaysWhatWasMeant) {
  const std::vector<std::pair<Names, std::string>> cases{
      {{}, "name a command"},
      {{"biuld", "alberta"}, "did you mean 'build'?"},
      {{"build"}, "KIT is required"},
      {{"build", "alberta", "--papr", "a4"}, "did you mean '--paper'?"},
      {{"build", "alberta", "--paper", "scroll"}, "expected letter, a4, legal, a3, tabloid or all"},
      {{"build", "alberta", "--paper", "8x11"}, "'8x11' is no size of paper"},
      {{"build", "alberta", "--margin", "2in"}, "--margin takes a length of up to an inch"},
      {{"build", "alberta", "--backs-first"}, "is for --layout shop"},
      {{"export", "alberta", "--to", "mpc", "--dpi", "150"}, "no less than 300 dpi"},
      {{"build", "alberta", "--only", "board,crds"}, "did you mean 'cards'?"},
      {{"build", "alberta", "alberta"}, "two kits are named"},
      {{"simulate", "alberta", "--games", "0"}, "from 1 to"},
      {{"simulate", "alberta", "--set", "oppo.swing"}, "KEY=VALUE"},
      {{"simulate", "alberta", "--policy", "npd=random"}, "did you mean 'ndp'?"},
      {{"simulate", "alberta", "--policy", "clever"}, "unknown policy"},
      {{"simulate", "alberta", "--players", "3"}, "does not apply"},
      {{"simulate", "superdelegate", "--players", "2"}, "3 or more"},
      {{"odds", "alberta"}, "no exact odds"},
      {{"odds", "superdelegate", "--at", "5"}, "as in --at 15,17"},
      {{"odds", "superdelegate", "--played", "51"}, "has 50 primaries"},
      {{"score", "alberta", "f", "--dice", "1,7"}, "no die shows"}};
  for (const auto& [arguments, expected] : cases) {
    const Result result = hustings(arguments);
    EXPECT_EQ(result.code, 2) << expected;
    EXPECT_THAT(result.err, HasSubstr(expected));
    EXPECT_EQ(result.out, "");
  }
}

TEST(CommandLine, HelpAndVersionSucceed) {
  EXPECT_THAT(hustings({"--help"}).out, AllOf(HasSubstr("simulate"), HasSubstr("alberta, superdelegate")));
  EXPECT_THAT(hustings({"build", "--help"}).out, HasSubstr("--paper"));
  EXPECT_EQ(hustings({"--version"}).code, 0);
}

TEST(CommandLine, AMissingKitOrLanguageIsBadInput) {
  EXPECT_THAT(hustings({"build", "albreta"}).err, HasSubstr("did you mean 'alberta'?"));
  EXPECT_EQ(hustings({"build", "albreta"}).code, 1);
  EXPECT_THAT(hustings({"build", "alberta", "--lang", "DE_at"}).err, HasSubstr("no text in de-AT"));
}

TEST(Simulate, ReportsSharesWithIntervals) {
  const Node report =
      json_of({"simulate", "alberta", "--games", "2000", "--seed", "7", "--policy", "ndp=random"});
  EXPECT_EQ(at(report, "games"), "2000");
  EXPECT_EQ(at(report, "seed"), "7");
  EXPECT_GT(number_at(report, "moves"), 200'000);
  double firsts = 0;
  double wins = 0;
  for (const Node& party : report.find("first")->items) {
    firsts += number_at(party, "share");
    wins += number_at(report, "wins." + party.key + ".share");
    EXPECT_LT(number_at(party, "low"), number_at(party, "share"));
    EXPECT_GT(number_at(party, "high"), number_at(party, "share"));
  }
  EXPECT_NEAR(firsts, 1, 1e-9);
  EXPECT_GE(wins, 1 - number_at(report, "no_winner") / 2000);
}

TEST(Simulate, GivesTheSameBytesForAnyJobsAndTakesAPlayerCount) {
  const auto with_jobs = [](const std::string& jobs) {
    return hustings({"simulate", "superdelegate", "--players", "5", "--games", "500", "--jobs", jobs}).out;
  };
  EXPECT_EQ(with_jobs("1"), with_jobs("4"));
  EXPECT_THAT(with_jobs("1"), HasSubstr("\n5       random"));
}

TEST(Simulate, SaysWhenGamesGetStuck) {
  const Result result =
      hustings({"simulate", "alberta", "--games", "100", "--set", "rulings.election-overshoot=none"});
  EXPECT_THAT(result.err, HasSubstr("games did not finish"));
  EXPECT_EQ(result.code, 0);
}

TEST(OddsCommand, TakesAPositionAndAVariant) {
  const Node odds = json_of(
      {"odds", "superdelegate", "--at", "620,627", "--played", "19", "--set", "rulings.tied-primary=reroll"});
  EXPECT_NEAR(number_at(odds, "a_wins"), 0.076703, 1e-6);
  EXPECT_NEAR(number_at(odds, "a_wins") + number_at(odds, "b_wins") + number_at(odds, "tie"), 1, 1e-12);
  EXPECT_NEAR(number_at(odds, "expected_primaries"), 1, 1e-12);
}

std::string night(const std::array<int, 6>& polls, const std::string& waffle, const std::string& incumbent,
                  int oil) {
  const std::array ids{"alberta-party", "green", "liberal", "ndp", "ucp", "undecided"};
  std::string text = "polls:\n";
  for (std::size_t i = 0; i < ids.size(); ++i)
    text += std::string("  ") + ids.at(i) + ": " + std::to_string(polls.at(i)) + "\n";
  return text + "waffle: {" + waffle + "}\nincumbent: " + incumbent + "\noil: " + std::to_string(oil) + "\n";
}

TEST(ScoreAlberta, HasTheKnownAnswers) {
  struct Known {
    std::string file;
    std::string seats;
    std::string leader;
    std::string partners;
  };
  const ScratchFolder scratch;
  for (const auto& [file, seats, leader, partners] : std::vector<Known>{
           {night({10, 10, 15, 20, 25, 20}, "alberta-party: 1, ucp: 4", "ndp", 60), "5 5 9 13 55", "ucp", ""},
           {night({15, 15, 12, 18, 20, 20}, "liberal: 4", "ucp", 80), "9 9 44 12 13", "liberal", ""},
           {night({11, 10, 15, 24, 20, 20}, "alberta-party: 4", "ndp", 40), "43 5 9 17 13", "alberta-party",
            "green liberal ndp ucp"},
           {night({2, 0, 28, 26, 34, 10}, "ndp: 4", "ucp", 50), "0 0 20 41 26", "ndp", "liberal ucp"},
           {night({5, 30, 10, 15, 20, 17}, "green: 4", "liberal", 70), "0 60 5 9 13", "green", ""},
           {night({0, 0, 0, 40, 45, 15}, "ucp: 4", "ndp", 90), "0 0 0 52 35", "ndp", ""}}) {
    const Node result = json_of({"score", "alberta", scratch.write("night.yaml", file)});
    EXPECT_EQ(at(result, "seats"), seats);
    EXPECT_EQ(at(result, "leader"), leader);
    EXPECT_EQ(at(result, "majority"), partners.empty() ? "true" : "false");
    EXPECT_EQ(at(result, "partners"), partners);
    EXPECT_EQ(at(result, "dice"), "");
  }
}

TEST(ScoreAlberta, TakesFiguresAsTheBoardShowsThem) {
  const ScratchFolder scratch;
  const std::string file =
      scratch.write("night.yaml",
                    "polls: {alberta-party: 10%, green: 10%, liberal: 15%, ndp: 20%, ucp: 25%, undecided: "
                    "20%}\nwaffle: {ucp: 1}\nincumbent: ndp\noil: $60");
  EXPECT_EQ(at(json_of({"score", "alberta", file}), "seats"), "5 5 9 13 55");
}

TEST(ScoreAlberta, UsesTheGivenDiceInOrderOrShowsItsOwn) {
  const ScratchFolder scratch;
  const std::string file =
      scratch.write("night.yaml", night({10, 10, 15, 20, 25, 20}, "green: 2, ucp: 2", "ndp", 60));
  const Node given = json_of({"score", "alberta", file, "--dice", "3,6,5,1"});
  EXPECT_EQ(at(given, "vote"), "10 10 15 20 45");
  EXPECT_EQ(at(given, "dice"), "3 6 5");
  const Result too_few = hustings({"score", "alberta", file, "--dice", "3,6"});
  EXPECT_EQ(too_few.code, 1);
  EXPECT_THAT(too_few.err, HasSubstr("one more is needed to break the tie on the waffle"));

  const Node fresh = json_of({"score", "alberta", file});
  const Result again = hustings({"score", "alberta", file, "--seed", at(fresh, "seed")});
  EXPECT_THAT(again.out,
              AllOf(HasSubstr("Rolled " + at(fresh, "dice.0")), HasSubstr("--seed " + at(fresh, "seed"))));
}

TEST(ScoreAlberta, AdjustsTheUndecidedWithAWarningAndRefusesTheImpossible) {
  const ScratchFolder scratch;
  const auto score = [&](const std::string& text) {
    return hustings({"score", "alberta", scratch.write("night.yaml", text)});
  };
  EXPECT_THAT(score(night({5, 30, 10, 15, 20, 17}, "green: 4", "liberal", 70)).err,
              HasSubstr("warning: the polls total 97%"));
  const Result wrong = score(night({30, 30, 30, 10, 10, 0}, "gren: 4", "undecided", 65));
  EXPECT_EQ(wrong.code, 1);
  EXPECT_THAT(wrong.err, AllOf(HasSubstr("alone total 110%"), HasSubstr("'green'?"),
                               HasSubstr("unknown party 'undecided'"), HasSubstr("not on the gauge")));
}

constexpr const char* kTwoTurns =
    "primaries:\n"
    "  - {rolls: [3, 2], votes: {red: A, blue: B, green: A}}\n"
    "  - {rolls: [8, 11], votes: {red: B, blue: B, green: A}}\n";

TEST(ScoreSuperdelegate, CountsAnUnfinishedGame) {
  const ScratchFolder scratch;
  const Node result = json_of({"score", "superdelegate", scratch.write("game.yaml", kTwoTurns)});
  EXPECT_EQ(at(result, "delegates"), "15 17");
  EXPECT_EQ(at(result, "finished"), "false");
  EXPECT_EQ(at(result, "nominee"), "null");
  EXPECT_EQ(result.find("scores"), nullptr);
}

TEST(ScoreSuperdelegate, ScoresAFinishedGameAndASpoiledBallotEarnsNothing) {
  const ScratchFolder scratch;
  const std::string file =
      scratch.write("game.yaml", std::string(kTwoTurns) +
                                     "  - {rolls: [15, 12], votes: {red: a, blue: B, green: spoiled}}\n");
  const Node result = json_of({"score", "superdelegate", file, "--set", "race.target=34"});
  EXPECT_EQ(at(result, "delegates"), "34 29");
  EXPECT_EQ(at(result, "nominee"), "A");
  EXPECT_EQ(at(result, "scores"), "15 3 4");
  EXPECT_EQ(at(result, "winners"), "red");
}

TEST(ScoreSuperdelegate, RefusesWhatCannotHaveHappened) {
  const ScratchFolder scratch;
  const auto third_turn = [&](const std::string& turn, const std::string& setting = "race.bonus=4") {
    return hustings({"score", "superdelegate", scratch.write("game.yaml", kTwoTurns + ("  - " + turn)),
                     "--set", setting})
        .err;
  };
  const std::string votes = ", votes: {red: A, blue: B, green: A}}";
  EXPECT_THAT(third_turn("{rolls: [37, 12]" + votes),
              AllOf(HasSubstr("turn 3: A cannot roll 37"), HasSubstr("6 dice, for 6 to 36")));
  EXPECT_THAT(third_turn("{rolls: [36, 7]" + votes), HasSubstr("turn 3: B cannot roll 7"));
  EXPECT_THAT(third_turn("{rolls: [9, 9]" + votes, "rulings.tied-primary=reroll"),
              HasSubstr("turn 3: equal totals"));
  EXPECT_THAT(third_turn("{rolls: [9, 8]" + votes, "race.target=17"),
              HasSubstr("turn 3 comes after the end"));
  EXPECT_THAT(third_turn("{rolls: [9, 8], votes: {red: C, blue: B}}"),
              AllOf(HasSubstr("unknown vote 'C'"), HasSubstr("green has no ballot")));
}

}  // namespace
}  // namespace hustings::test
