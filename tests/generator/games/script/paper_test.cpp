// A script's referee tables, and what is printed from it.

#include "tests/support/pdf.hpp"
#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

class Tables : public Script {
 protected:
  Tables() {
    write("game/cards.csv", "id,title,cost,type\nz,Ant,2,bug\na,Bee,2,bug\ncow,Cow,5,beast\ndud,Dud,,bug\n");
    write("game/text/words.yaml",
          "got: GOT {option, select, z {z} a {a} cow {cow} dud {dud} other {{option}}}.\n");
  }

  std::string kit_asking(const std::string& options, const std::string& rows) const {
    write("game/referee.yaml", "tables:\n  q: " + rows + "\nsimulation: {games: 20, seed: 1}\n");
    return kit(R"(function setup() return {coins = {3, 1, 7}} end
facts = {coins = function(game, player) return game.coins[player] end, poor = function() return true end,
  mood = function() return "calm" end, odd = function(_, _, option) return option % 2 == 1 end}
function step() say("got", {option = choose(2, "q", )" +
                   options + ")}) finish({2}) end local _ = decks.cards",
               "players: {min: 3, max: 3}\ngoal: 2");
  }
};

TEST_F(Tables, PickByEachKindOfRow) {
  const std::string cards = "{'dud', 'a', 'cow', 'z', 'pass'}";
  for (const auto& [options, rows, picked] : std::vector<std::array<std::string, 3>>{
           {cards, "[{do: {most: cost}}]", "cow"},
           {cards, "[{do: {least: cost}}]", "z"},
           {cards, "[{do: {where: {type: bug}, most: cost}}]", "z"},
           {cards, "[{do: {where: {cost: {least: 9}}}}, {do: absent}, {do: pass}]", "pass"},
           {cards, "[{if: {coins: {least: goal}}, do: a}, {if: {poor: true, mood: [wild, calm]}, do: dud}]",
            "dud"},
           {cards, "[{roll: {1-5: a, 6: absent}}, {roll: {1-6: cow}}]", "cow"},
           {"{1, 3}", "[{do: {most: coins}}]", "3"},
           {"{10, 9, 4, 7}", "[{do: {where: {odd: true}, most: option}}]", "9"},
           {"{10, 9, 4, 7}", "[{do: any}]", "4"},
           {"{10, 9, 4, 7}", "[{do: {least: [odd, option]}}]", "4"},
           {"{'pass', 'cow', 'a', 'end'}", "[{do: any}]", "a"},
           {"{'only'}", "[]", "only"}})
    EXPECT_THAT(hustings({"play", kit_asking(options, rows)}).out, HasSubstr("GOT " + picked + ".")) << rows;
}

TEST_F(Tables, AreToldOfTheirGapsAndSlips) {
  for (const auto& [rows, message] : std::vector<std::pair<std::string, std::string>>{
           {"[{if: {coins: {least: 2}}, do: a}]", "no row answers when coins is 1, and the options are a, z"},
           {"[{if: {coin: 1}, do: a}]", "unknown fact 'coin'"},
           {"[{if: {odd: true}, do: a}]", "'odd' is a fact about an option"},
           {"[{do: {most: price}}]", "'price' is no fact, and no column"},
           {"[{do: {most: type}}]", "'type' is compared as a number, and is 'bug'"},
           {"[{do: {most: coins}}]", "'coins' was blank for every option of 'q'"},
           {"[{do: zz}, {do: any}]", "'zz' was never an option for 'q'"}}) {
    const Node result = check(kit_asking("{'a', 'z'}", rows)).at("referee-tables");
    EXPECT_THAT(at(result, "problems.0.message"), HasSubstr(message));
    EXPECT_THAT(at(result, "problems.0.file"), HasSubstr("referee.yaml"));
  }
}

TEST_F(Tables, ArePrintedWithWinRatesAndATurnWithoutBeingAskedFor) {
  const std::string folder =
      kit_asking("{'a', 'cow'}", "[{if: {coins: {most: 1}}, do: {most: cost}}, {roll: {1-2: a, 3-6: cow}}]");
  ASSERT_EQ(hustings({"build", folder, "-o", path("out")}).code, 0);
  EXPECT_THAT(
      PdfFile(path("out/game/en/letter/referee.pdf")).text(0),
      AllOf(HasSubstr("If coins is 1 or less"), HasSubstr("the one where cost is highest"), HasSubstr("Bee"),
            HasSubstr("GOT cow"), HasSubstr("first of these: Ant, Bee, Cow, or Dud"), HasSubstr("0%")));
  EXPECT_GT(PdfFile(path("out/game/en/letter/cards.pdf")).pages(), 0);
}

TEST_F(Tables, AreWhatARecordedBotMustFollow) {
  const std::string folder = kit_asking("{'a', 'cow'}", "[{do: {most: cost}}]");
  ASSERT_EQ(hustings({"play", folder, "--record", path("game.yaml")}).code, 0);
  edit("game/cards.csv", "Cow,5", "Cow,0");
  EXPECT_THAT(hustings({"replay", folder, path("game.yaml")}).out, HasSubstr("[row A1]"));
  edit("game.yaml", "q cow", "q a");
  EXPECT_THAT(hustings({"replay", folder, path("game.yaml")}).err, HasSubstr("row A1 gives 'q cow'"));
}

TEST_F(Script, PrintsARulebookWithoutBeingAskedAndPlaysForcedMovesInItsExamples) {
  write("game/rulebook.md",
        "# Goal\n\nFor {players.min} to {players.max}. First to {goal}. {examples.one.story} That makes "
        "{examples.one.after.paid}.\n");
  write("game/examples.yaml", "one: {moves: [roll 3]}");
  const std::string folder =
      kit("function setup() return {} end function step(game) choose(1, 'go', {'on'}) game.paid = roll(6) + "
          "choose(1, 'toll', {2}) finish({}) end",
          "players: {min: 2, max: 2}\ngoal: 30");
  ASSERT_EQ(hustings({"build", folder, "--strict", "--set", "goal=40", "-o", path("out")}).err, "");
  EXPECT_THAT(replaced(PdfFile(path("out/game/en/letter/rules.pdf")).text(0), "\n", " "),
              AllOf(HasSubstr("First to 40"), HasSubstr("That makes 5")));
}

class PaperBoats : public Script {
 protected:
  void SetUp() override { ASSERT_EQ(hustings({"new", path("boats"), "--with-rules"}).code, 0); }

  std::string text_of(const std::string& part, Names options = {}) const {
    options.insert(options.begin(), {"build", path("boats"), "--only", part, "-o", path("out")});
    const Result result = hustings(options);
    if (result.code != 0) return result.err;
    const PdfFile pdf(path("out/boats/en/letter/" + part + ".pdf"));
    std::string text;
    for (int page = 0; page < pdf.pages(); ++page) text += pdf.text(page);
    return replaced(text, "\n", " ");
  }
};

TEST_F(PaperBoats, PassesItsChecksAndBuildsWithoutAWord) {
  edit("boats/referee.yaml", "games: 1000", "games: 50");
  EXPECT_EQ(hustings({"check", path("boats"), "--strict", "--games", "300"}).err, "");
  EXPECT_EQ(hustings({"build", path("boats"), "--strict", "-o", path("out")}).err, "");
  EXPECT_EQ(PdfFile(path("out/boats/en/letter/referee.pdf")).pages(), 1);
}

TEST_F(PaperBoats, PrintsTheNumbersThatItPlays) {
  EXPECT_THAT(text_of("rules"), HasSubstr("ends up on space 13"));
  EXPECT_THAT(text_of("rules", {"--set", "rapids=5", "--set", "hand=4"}),
              AllOf(HasSubstr("ends up on space 16"), HasSubstr("forward 5 spaces")));
  edit("boats/cards.csv", "Gust,Wind,1,4", "Gust,Wind,1,5");
  EXPECT_THAT(text_of("rules"), HasSubstr("ends up on space 12"));
  EXPECT_THAT(text_of("cards"), HasSubstr("Sail 5 spaces"));
}

TEST_F(PaperBoats, RefusesAnExampleThatTheRulesDoNotAllow) {
  edit("boats/examples.yaml", "turn gust", "turn gale");
  EXPECT_THAT(text_of("rules"), HasSubstr("this move is not legal"));
  edit("boats/examples.yaml", "[[gust, breeze, gale]", "[[gust]");
  EXPECT_THAT(text_of("rules"),
              AllOf(HasSubstr("'no-card-lost' is not true"), HasSubstr("in the example 'rapids'")));
  edit("boats/examples.yaml", "boats:", "boat:");
  EXPECT_THAT(text_of("rules"), HasSubstr("the position has no 'boat'"));
}

TEST_F(PaperBoats, IsToldInAnotherLanguage) {
  write("boats/locales/fr-CA.po",
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\nmsgctxt "
        "\"text.options.rest\"\nmsgid \"Rest\"\nmsgstr \"Repos\"\n");
  ASSERT_EQ(hustings({"play", path("boats"), "--record", path("game.yaml")}, "rest\n").code, 0);
  EXPECT_THAT(hustings({"replay", path("boats"), path("game.yaml"), "--lang", "fr"}).out,
              HasSubstr("Le joueur 1 choisit Repos"));
}

}  // namespace
}  // namespace hustings::test
