// --set, on each kind of data file.

#include "tests/support/pdf.hpp"
#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

class Settings : public Script {
 protected:
  /// What a script prints of its deck, with these settings.
  std::string printed(const std::string& sheet, const std::string& expression, const Names& settings) const {
    write("game/cards.csv", sheet);
    Names call{"play", kit_with_step("print(" + expression + ")")};
    for (const std::string& setting : settings) call.insert(call.end(), {"--set", setting});
    const Result result = hustings(call);
    return result.out + result.err;
  }

  static std::string refusal(const std::string& kit, const std::string& setting) {
    const Result result = hustings({"simulate", kit, "--games", "1", "--set", setting});
    EXPECT_EQ(result.code, 1) << setting;
    return result.err;
  }
};

TEST_F(Settings, GiveTheSameGamesAsAnEditOfACardASpaceOrARefereeRow) {
  const std::string copy = copy_kit("alberta");
  edit("kit/cards.yaml", "{gain: 4, from: strongest}", "{gain: 40, from: strongest}");
  edit("kit/referee.yaml", "hire: [{do: accept}]", "hire: [{do: decline}]");
  const Names run{"--games", "200", "--policy", "referee", "--json"};
  const auto games_of = [&](Names call) {
    call.insert(call.end(), run.begin(), run.end());
    return hustings(call).out;
  };
  const std::string edited = games_of({"simulate", copy});
  EXPECT_NE(games_of({"simulate", "alberta"}), edited);
  EXPECT_EQ(games_of({"simulate", "alberta", "--set", "cards.yaml:rat-patrol.effect.0.gain=40", "--set",
                      "referee.yaml:tables.hire.0.do=decline"}),
            edited);
  EXPECT_NE(games_of({"simulate", copy, "--set", "board.yaml:1.actions=[doorknock]"}), edited);
}

TEST_F(Settings, ReachACellByItsRowsIdTitleOrPlace) {
  const std::string sheet = "Title,Power Level,qty\nDr. No,1,1\nFrog’s Toll,2,1\nSpare,3,0\n";
  const std::string powers = "#pile(decks.cards), decks.cards[1].power_level, decks.cards[2].power_level";
  EXPECT_THAT(
      printed(sheet, powers, {"cards.csv:Dr. No.Power Level=7", "cards.csv:frogs-toll.power_level=8"}),
      testing::ContainsRegex("2\\s+7\\s+8"));
  EXPECT_THAT(printed(sheet, powers, {"cards.csv:1.power_level=", "cards.csv:spare.qty=4"}),
              testing::ContainsRegex("6\\s+1\\s+nil"));
}

TEST_F(Settings, KeepACellsTextAsText) {
  const std::string deck = write("deck.csv", "title,text\nGust,Old words\n");
  ASSERT_EQ(hustings({"build", deck, "-o", path(), "--set", "deck.csv:gust.text=a: [b, c = 1 #2"}).code, 0);
  EXPECT_THAT(PdfFile(path("deck/en/letter/cards.pdf")).text(0),
              AllOf(HasSubstr("a: [b, c = 1 #2"), Not(HasSubstr("Old words"))));
}

TEST_F(Settings, ReachAKitsNumbers) {
  ASSERT_EQ(hustings({"new", path("mine")}).code, 0);
  const Names build{"build", path("mine"), "--only", "rules",
                    "-o",    path(),       "--set",  "kit.yaml:numbers.hand=47"};
  ASSERT_EQ(hustings(build).code, 0);
  EXPECT_THAT(PdfFile(path("mine/en/letter/rules.pdf")).text(1), HasSubstr("47"));
  EXPECT_THAT(hustings({"build", path("mine"), "--set", "kit.yaml:numbers.hnad=4"}).err,
              AllOf(HasSubstr("'numbers' has no 'hnad'"), HasSubstr("'hand'")));
  EXPECT_THAT(hustings({"build", path("mine"), "--set", "hand=4"}).err, HasSubstr("reads no rules.yaml"));
}

TEST_F(Settings, NeverPassOverASlip) {
  EXPECT_THAT(refusal("alberta", "card.yaml:0.title=x"), HasSubstr("'cards.yaml'"));
  EXPECT_THAT(refusal("alberta", "cards.yaml:rat-patol.title=x"),
              AllOf(HasSubstr("--set:1:12"), HasSubstr("'rat-patrol'")));
  EXPECT_THAT(refusal("alberta", "cards.yaml:rat-patrol.effect.1.gain=1"), HasSubstr("from 0 to 0"));
  EXPECT_THAT(refusal("alberta", "cards.yaml:rat-patrol.effect.0.gain=much"), HasSubstr("--set:1:37"));
  EXPECT_THAT(refusal("alberta", "text/cards.yaml:nothing=x"), HasSubstr("has no 'nothing'"));
  EXPECT_THAT(refusal("alberta", "../superdelegate/rules.yaml:race.target=1"), HasSubstr("reads no"));

  const std::string sheet = "id,cost\ngust,1\n";
  EXPECT_THAT(printed(sheet, "#decks.cards", {"cards.csv:gusts.cost=2"}), HasSubstr("'gust'"));
  EXPECT_THAT(printed(sheet, "#decks.cards", {"cards.csv:gust.cots=2"}), HasSubstr("'cost'"));
  EXPECT_THAT(printed(sheet, "#decks.cards", {"cards.csv:gust=2"}), HasSubstr("no column"));
}

TEST_F(Settings, AreCarriedByARecordedGame) {
  write("game/cards.csv", "id,cost\ngust,1\n");
  const std::string game = kit_with_step("choose(1, 'go', {'on'}) print(decks.cards.gust.cost)");
  hustings({"play", game, "--set", "cards.csv:gust.cost=93", "--record", path("game.yaml")}, "1\n");
  EXPECT_THAT(hustings({"replay", game, path("game.yaml")}).out, HasSubstr("93"));
}

}  // namespace
}  // namespace hustings::test
