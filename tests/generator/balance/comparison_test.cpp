// simulate --vary.

#include "tests/support/pdf.hpp"
#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

using Vary = Script;

TEST_F(Vary, GivesEachVariantTheResultOfItsOwnRun) {
  const Node all = json_of({"simulate", "alberta", "--games", "300", "--vary", "oppo.swing=6,12"});
  const Node alone = json_of({"simulate", "alberta", "--games", "300", "--set", "oppo.swing=12"});
  EXPECT_EQ(at(all, "variants.1.set.0"), "oppo.swing=12");
  EXPECT_EQ(at(all, "variants.1.first.ndp.share"), at(alone, "first.ndp.share"));
  EXPECT_EQ(at(all, "variants.1.moves"), at(alone, "moves"));
  EXPECT_NE(at(all, "variants.0.moves"), at(alone, "moves"));
}

TEST_F(Vary, PairsTheGamesForANarrowerInterval) {
  const Node all = json_of({"simulate", sample_script("joust"), "--vary", "head_start=0,0,1"});
  EXPECT_EQ(number_at(all, "variants.1.difference.wins.1.low"), 0);
  EXPECT_EQ(number_at(all, "variants.1.difference.wins.1.high"), 0);
  const Node& moved = all.find("variants")->items[2];
  const double change = number_at(moved, "difference.wins.1.change");
  EXPECT_NEAR(change, number_at(moved, "wins.1.share") - number_at(all, "variants.0.wins.1.share"), 1e-9);
  // A point's head start wins exactly the games that were tied.
  const double tied = number_at(all, "variants.0.no_winner") / 10'000;
  EXPECT_NEAR(change, tied, 1e-9);
  EXPECT_NEAR(number_at(moved, "difference.wins.1.high") - change, 1.96 * std::sqrt(tied * (1 - tied)) / 100,
              1e-5);
}

TEST_F(Vary, TriesEveryCombinationAndKeepsAListWhole) {
  const Node all = json_of({"simulate", "alberta", "--games", "10", "--vary", "oppo.swing=6,9", "--vary",
                            "setup.polls=[25,20,15,10,10],[16,16,16,16,16]"});
  EXPECT_EQ(all.find("variants")->items.size(), 4);
  EXPECT_EQ(at(all, "variants.3.set.0"), "oppo.swing=9");
  EXPECT_EQ(at(all, "variants.3.set.1"), "setup.polls=[16,16,16,16,16]");
}

TEST_F(Vary, ShowsTheVariedCardInTheTableAndTheCharts) {
  const Result result = hustings({"simulate", sample_script("joust"), "--vary", "cards.csv:bay.power=3,9",
                                  "--games", "4000", "--report", path("report.pdf")});
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, testing::ContainsRegex(R"(bay +[-+][0-9.]+ +\+2[0-9.]+ +\+[0-9.]+ ±[0-9.]+\*)"));
  EXPECT_THAT(PdfFile(path("report.pdf")).text(0), AllOf(HasSubstr("Bay"), HasSubstr("Player 2")));
}

TEST_F(Vary, RefusesABadValueOrCall) {
  const Result bad = hustings({"simulate", "alberta", "--vary", "oppo.swing=6,lots"});
  EXPECT_EQ(bad.code, 1);
  EXPECT_EQ(bad.out, "");
  EXPECT_THAT(bad.err, HasSubstr("oppo.swing=lots"));
  EXPECT_EQ(hustings({"simulate", "alberta", "--vary", "oppo.swing"}).code, 2);
  EXPECT_EQ(hustings({"simulate", "alberta", "--vary", "oppo.swing=6,"}).code, 2);
}

TEST_F(Vary, EveryResultHasEachPlayersActions) {
  const Node pig = json_of({"simulate", sample_script("pig"), "--games", "500", "--policy", "1=referee"});
  EXPECT_NEAR(number_at(pig, "actions.2.push hold"), 0.5, 0.02);
  EXPECT_LT(number_at(pig, "actions.1.push hold"), 0.2);
  const Node alberta = json_of({"simulate", "alberta", "--games", "500", "--policy", "referee"});
  EXPECT_EQ(number_at(alberta, "actions.alberta-party.pray"), 0);
  EXPECT_GT(number_at(alberta, "actions.ucp.pray"), 0);
  EXPECT_NEAR(number_at(json_of({"simulate", "superdelegate", "--games", "500"}), "actions.1.vote A"), 0.5,
              0.02);
}

}  // namespace
}  // namespace hustings::test
