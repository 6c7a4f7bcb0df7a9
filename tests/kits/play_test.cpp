// `play` and `score`, as a person at the terminal meets them.

#include <fmt/format.h>

#include "generator/formats/yaml.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

Names moves_in(const std::string& record) {
  const Node game = yaml(read_file(record));
  Names moves;
  for (const Node& move : game.find("moves")->items) moves.push_back(move.text);
  return moves;
}

std::string always(const std::string& answer) {
  std::string lines;
  for (int line = 0; line < 400; ++line) lines += answer + "\n";
  return lines;
}

TEST(Play, RunsAWholeGameNamesEachRowAndRecordsIt) {
  const ScratchFolder scratch;
  for (const auto& [kit, who] : {std::pair("alberta", "ndp"), {"superdelegate", "2"}}) {
    const Result played = hustings(
        {"play", kit, "--as", who, "--seed", "5", "--level", "hard", "--record", scratch.path("game.yaml")},
        always("1"));
    EXPECT_EQ(played.code, 0);
    EXPECT_THAT(played.out,
                AllOf(HasSubstr("--seed 5"), ContainsRegex("\\[row [A-Z]+[0-9]: "), HasSubstr("(you)")));
    const Node told = json_of({"replay", kit, scratch.path("game.yaml")});
    EXPECT_EQ(at(told, "finished"), "true");
    EXPECT_THAT(played.out, HasSubstr(at(told, "ending")));
  }
}

TEST(Play, AsksAgainAfterWrongInputAndKeepsTheRecordWhenInputEnds) {
  const ScratchFolder scratch;
  const Result played = hustings(
      {"play", "superdelegate", "--as", "3", "--record", scratch.path("game.yaml")}, "c\n\n9\n B \n");
  EXPECT_EQ(played.code, 0);
  EXPECT_THAT(played.out, ContainsRegex("(Type a number.*){3}player 3 backs B.*Stopped after"));
  EXPECT_LT(played.out.find("whom do you back"), played.out.find("player 1 backs"))
      << "the bots' ballots are secret";
  EXPECT_EQ(at(json_of({"replay", "superdelegate", scratch.path("game.yaml")}), "finished"), "false");
  EXPECT_EQ(hustings({"play", "alberta", "--as", "tories"}).code, 2);
}

TEST(Play, SeatsThePlayerWhoIsNamedAndStopsAtABadKit) {
  EXPECT_THAT(hustings({"play", "superdelegate", "--as", "5"}).out, HasSubstr("Player 5 (you)"));
  const Result refused = hustings({"play", "superdelegate", "--set", "race.primaries=80"});
  EXPECT_EQ(std::tie(refused.code, refused.out), std::tuple(1, ""));
  EXPECT_THAT(
      hustings({"play", "superdelegate", "--set", "race.primaries=1", "--seed", "6"}, always("1")).out,
      HasSubstr("Turn 2: extra ballot"));
}

TEST(Play, UndoesAnswersWithoutChangingTheDice) {
  const ScratchFolder scratch;
  const auto moves_after = [&](const std::string& typed) {
    const Result played =
        hustings({"play", "alberta", "--seed", "8", "--record", scratch.path("game.yaml")}, typed);
    EXPECT_EQ(played.code, 0);
    return moves_in(scratch.path("game.yaml"));
  };
  EXPECT_EQ(moves_after("undo\n2\nhelp\n1\nundo\nUNDO\n" + always("1")), moves_after(always("1")));
  EXPECT_NE(moves_after("2\n" + always("1")), moves_after(always("1")));
}

TEST(Play, HelpsReadsOutCardsAndTellsElectionNight) {
  const std::string told =
      hustings({"play", "alberta", "--seed", "5", "--as", "Liberals"}, "help\n" + always("1")).out;
  EXPECT_THAT(told,
              AllOf(HasSubstr("Liberals (you)"), HasSubstr("Type undo"), HasSubstr("Pray. Move oil up $30"),
                    ContainsRegex("draws [^\n]*\n    “[^\n]*”\n    [A-Z]"),
                    ContainsRegex("Election night.*The polls close.*The waffle:.*Oil closes.*The largest "
                                  "vote.*First past the post.*Won by")));
}

TEST(Play, IsToldWhollyInTheLanguageAskedFor) {
  for (const auto& [kit, variant] : {std::pair("alberta", "quick"), {"superdelegate", "stakes"}}) {
    const Result played = hustings({"play", kit, "--lang", "fr", "--variant", variant, "--seed", "2"},
                                   "aide\nx\n" + always("1"));
    EXPECT_EQ(played.code, 0);
    EXPECT_THAT(played.out, AllOf(HasSubstr("(vous)"), Not(ContainsRegex(" (the|and|rolls|with|you)[ .,]"))));
  }
}

TEST(Play, AtATableFollowsTheDiceAndCardsThatAreReported) {
  const ScratchFolder scratch;
  const std::string record = scratch.path("game.yaml");
  const Result played = hustings(
      {"play", "alberta", "--table", "--as", "grn", "--record", record},
      "1\n7\n3\n4\n2\n2\ndraw a card\n99\nundo\ncard\n1\nundo\nblame ottawa\nNew Democratic Party\n");
  EXPECT_THAT(played.out, AllOf(HasSubstr("Type a number from 1 to 6"), HasSubstr("Rat Patrol"),
                                HasSubstr("Liberals: roll to move")));
  EXPECT_THAT(moves_in(record), ElementsAre("roll 1", "roll 3", "roll 4", "roll 2", "roll 2", "card",
                                            "draw blame-ottawa", "name ndp"));

  const Result primary = hustings({"play", "superdelegate", "--table"}, "A\n1\n6\n3\n2\nA\n3\n43\n41\n12\n");
  EXPECT_THAT(primary.out, AllOf(HasSubstr("Type a number from 7 to 42"), HasSubstr("Delegates for A: 52"),
                                 HasSubstr("Delegates for B: 14")));
}

TEST(Play, TellsOfATurnToMissThatIsMissedAtOnce) {
  // The Liberals move after the Greens, so their first turn goes by within the Greens' move.
  const Result played = hustings({"play", "alberta", "--table", "--as", "grn", "--set",
                                  "cards.yaml:rat-patrol.effect=[{rival_misses: 1, rival: chosen}]"},
                                 "1\n3\n4\n2\n2\ncard\nrat patrol\nlib\n");
  EXPECT_THAT(played.out, HasSubstr("Liberals to miss 1, a turn missed by Liberals"));
}

TEST(Play, AtATableTakesAScriptsCardByItsTitle) {
  const ScratchFolder scratch;
  ASSERT_EQ(hustings({"new", scratch.path("kit"), "--with-rules"}).code, 0);
  scratch.edit("kit/cards.csv", ",Breeze,", ",Light Air,");
  hustings({"play", scratch.path("kit"), "--table", "--record", scratch.path("game.yaml")}, "light air\n");
  EXPECT_THAT(moves_in(scratch.path("game.yaml")), ElementsAre(HasSubstr("breeze")));
}

TEST(Play, AtATableRunsAScriptAndRollsWhenAskedTo) {
  const std::string pig = (root() / "tests/samples/scripts/pig").string();
  EXPECT_THAT(hustings({"play", pig, "--table", "--seed", "1"}, always("") + always("1")).out,
              HasSubstr("What does the die show?"));
  std::string typed;
  for (int turn = 0; turn < 200; ++turn) typed += "\n1\n";
  EXPECT_THAT(hustings({"play", "superdelegate", "--table", "--seed", "1"}, typed).out,
              HasSubstr("is the nominee"));
}

TEST(Play, HasTheQuickGameForOnePersonInAKitWithItsNumbers) {
  const Result two = hustings({"play", "alberta", "--variant", "quick", "--as", "ndp,ucp"});
  EXPECT_EQ(two.code, 2);
  EXPECT_THAT(two.err, HasSubstr("for one player"));
  EXPECT_THAT(hustings({"play", "alberta", "--variant", "stakes"}).err,
              HasSubstr("unknown variant 'stakes'"));
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  scratch.edit("kit/rules.yaml", "\nquick:", "\n#");
  EXPECT_THAT(hustings({"simulate", kit, "--variant", "quick"}).err, HasSubstr("no numbers for the variant"));
}

TEST(Score, TakesPartiesByCodeOrNameAndPrintsNames) {
  const ScratchFolder scratch;
  const std::string polls = "polls: {ap: 10, GREENS: 10, the Liberals: 15, Ndp: 20, ucp: 25, Und: 20";
  const std::string rest = "}\nwaffle: {United Conservative Party: 4}\nincumbent: NDP\noil: 60\n";
  const std::string night = scratch.write("night.yaml", polls + rest);
  EXPECT_EQ(at(json_of({"score", "alberta", night}), "seats.ucp"), "55");
  EXPECT_THAT(hustings({"score", "alberta", night}).out,
              AllOf(HasSubstr("Alberta Party"), Not(HasSubstr("alberta-party"))));
  EXPECT_THAT(hustings({"score", "alberta", scratch.write("twice.yaml", polls + ", GRN: 3" + rest)}).err,
              HasSubstr("'green' is given twice"));
}

TEST(Score, AsksForTheFiguresAndAgainAfterAWrongOne) {
  const Result night =
      hustings({"score", "alberta", "--json"},
               "90\n90\n0\n0\n0\n10\nten\n10%\n15\n20\n25\n1\n0\n0\n0\n4\ntories\nndp\n65\n$60\n");
  EXPECT_EQ(at(yaml(night.out), "seats.ucp"), "55");
  EXPECT_THAT(night.err, AllOf(HasSubstr("total 180%"), HasSubstr("found 'ten'"), HasSubstr("'tories'"),
                               HasSubstr("not on the gauge")));
  EXPECT_EQ(hustings({"score", "alberta"}, "10\n").code, 2);

  const Result race = hustings({"score", "superdelegate", "--json", "--variant", "stakes", "--set",
                                "race.primaries=2", "--set", "stakes.each=1"},
                               "Al, Bo, Cy\n3 2 A! b -\n8 13 A B B\n8 11 a! B B\n8 11 A B! B\n");
  EXPECT_THAT(race.err, AllOf(HasSubstr("B cannot roll 13"), HasSubstr("Al has made all 1 stakes")));
  const Node scores = *yaml(race.out).find("scores");
  EXPECT_EQ(at(scores, "Al") + " " + at(scores, "Bo") + " " + at(scores, "Cy"), "5 20 12");
}

/// A model played each from the printed kit alone, with a list of dice, and wrote down every move.
TEST(GamesPlayedFromThePaper, MatchTheEngineMoveForMove) {
  const ScratchFolder scratch;
  const std::vector<std::array<std::string, 3>> games{
      {"alberta", "alberta", "Greens 48, Liberals 11, NDP 5, UCP 12; 87 in all.\nWon by: Greens.\n"},
      {"alberta", "alberta-quick", "Greens 44, Liberals 19, NDP 12, UCP 12; 87 in all.\nWon by: Greens.\n"},
      {"superdelegate", "superdelegate",
       "631 delegates and B has 594.\nA is the nominee. Won by: player 1.\n"},
      {"superdelegate", "superdelegate-stakes",
       "654 delegates and B has 611.\nA is the nominee. Won by: player 1.\n"}};
  for (const auto& [kit, game, ending] : games) {
    const Result told = hustings({"replay", kit, (root() / "tests/kits/games" / game).string() + ".yaml"});
    EXPECT_EQ(told.err, "");
    EXPECT_THAT(told.out, testing::EndsWith(ending));
  }
  scratch.write("game.yaml", read_file(root() / "tests/kits/games/alberta.yaml"));
  scratch.edit("game.yaml", "  - dogwhistle\n", "  - fundraise\n");
  EXPECT_THAT(hustings({"replay", "alberta", scratch.path("game.yaml")}).err,
              AllOf(HasSubstr("is not the sheet's"), HasSubstr("gives 'dogwhistle'")));
}

}  // namespace
}  // namespace hustings::test
