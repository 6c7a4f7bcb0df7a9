#include <map>
#include <set>

#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

/// A copy of the Alberta kit with one edit, which must be refused.
std::string refusal(const std::string& file, const std::string& from, const std::string& to) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  scratch.edit("kit/" + file, from, to);
  const Result result = hustings({"simulate", kit, "--games", "1"});
  EXPECT_EQ(result.code, 1) << to;
  EXPECT_EQ(result.out, "");
  return result.err;
}

std::string card_refusal(const std::string& fields) {
  return refusal("cards.yaml", "- id:", "- {id: x, title: X, " + fields + "}\n- id:");
}

TEST(GameFiles, AMistakeGetsTheFullDiagnostic) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  scratch.write("kit/cards.yaml", "- id: x\n  title: X\n  effect:\n    - mony: 2\n");
  const Result result = hustings({"build", kit, "-o", scratch.path("out")});
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.err,
            "error: unknown effect 'mony'\n"
            " --> " +
                kit +
                "/cards.yaml:4:7\n"
                "  |\n"
                "4 |     - mony: 2\n"
                "  |       ^^^^ did you mean 'money'?\n");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("out")));
}

TEST(GameFiles, AllTheirProblemsComeTogether) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  scratch.edit("kit/kit.yaml", "stock: card", "stock: crad");
  scratch.edit("kit/rules.yaml", "swing: 6", "swing: six");
  scratch.edit("kit/rules.yaml", "oil-range: clamp", "oil-range: clam");
  scratch.edit("kit/board.yaml", "doorknock, pray", "doorknok, pray");
  scratch.edit("kit/cards.yaml", "from: undecided", "from: undecidd");
  scratch.edit("kit/rulebook.md", "{seats.total}", "{seats.total");
  EXPECT_THAT(hustings({"simulate", kit}).err,
              AllOf(HasSubstr("'card'?"), HasSubstr("found 'six'"), HasSubstr("'clamp'?"),
                    HasSubstr("'doorknock'?"), HasSubstr("'undecided'?"), HasSubstr("not closed")));
}

TEST(GameFiles, ANewerFormatSaysToUpgrade) {
  EXPECT_THAT(refusal("kit.yaml", "format: 1", "format: 2\nnew: key"),
              AllOf(HasSubstr("upgrade Hustings"), Not(HasSubstr("unknown key"))));
}

TEST(GameFiles, AnEmptyOrMissingOneIsNamed) {
  for (const std::string file :
       {"kit.yaml", "rules.yaml", "board.yaml", "cards.yaml", "rulebook.md", "text/cards.yaml"}) {
    const ScratchFolder scratch;
    const std::string kit = scratch.copy_kit("alberta");
    scratch.write("kit/" + file, "");
    EXPECT_THAT(hustings({"simulate", kit}).err, AllOf(HasSubstr("the file is empty"), HasSubstr(file)));
  }
  const ScratchFolder empty;
  EXPECT_THAT(hustings({"build", empty.path()}).err, HasSubstr("kit.yaml"));
}

TEST(GameFiles, APartCannotNameAPathOrAMissingPart) {
  EXPECT_THAT(refusal("kit.yaml", "  board-poster:", "  ../../poster:"), HasSubstr("expected an id"));
  EXPECT_THAT(refusal("kit.yaml", "[rules, board", "[rules, bord"), HasSubstr("did you mean 'board'?"));
}

TEST(GameFiles, AMessageCannotBeGivenTwice) {
  EXPECT_THAT(refusal("text/rulings.yaml", "rulings:", "card: {salary: Pay}\nrulings:"),
              HasSubstr("given twice"));
}

TEST(AlbertaFiles, TheBoardNeedsItsThreeLandmarks) {
  EXPECT_THAT(refusal("board.yaml", "kind: debate", "actions: [pray]"), HasSubstr("no Debate"));
  EXPECT_THAT(refusal("board.yaml", "kind: writ-drop", "actions: [pray]"), HasSubstr("the first space"));
  EXPECT_THAT(refusal("board.yaml", "kind: election-day", "actions: [pray]"), HasSubstr("the last space"));
  EXPECT_THAT(refusal("board.yaml", "actions: [doorknock, oppo]", "kind: election-day"),
              HasSubstr("nobody can reach the spaces after"));
  EXPECT_THAT(refusal("board.yaml", "id: camrose", "id: leduc"), HasSubstr("two spaces have the id 'leduc'"));
}

TEST(AlbertaFiles, CardsThatCouldNotBePlayedAreRefused) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"effect: [{roll: {1-3: [], 5-6: []}}]", "no row has the face 4"},
      {"effect: [{roll: {1-4: [], 4-6: []}}]", "two rows have the face 4"},
      {"effect: [{roll: {1-7: []}}]", "from 1 to 6"},
      {"effect: [{choose: [[{pay: 1}], [{pay: 2}]]}]", "make one free"},
      {"effect: [{pay: 1}]", "can only start an option"},
      {"effect: [{oil: 15}]", "steps of 10"},
      {"effect: [{gain: 1}]", "'from' is missing"},
      {"effect: [{pols: 2}]", "support moves with 'gain' or 'lose'"},
      {"effect: [{money: 1, waffle: 1}]", "are two steps"},
      {"effect: [{if: {party: npd}, then: []}]", "did you mean 'ndp'?"},
      {"effect: [{choose: [[], [{roll: {1-6: []}}]]}]", "give the card a 'text'"},
      {"staff: {salary: 1, traits: {start_money: 9}}", "only a party's baggage"},
      {"staff: {salary: 1, traits: {ad_bonus: 1}}, effect: []", "not both"}};
  for (const auto& [fields, expected] : cases) EXPECT_THAT(card_refusal(fields), HasSubstr(expected));
}

TEST(AlbertaFiles, NumbersThatContradictEachOtherAreRefusedAtTheSetting) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"setup.undecided=25", "total 105%"},
      {"seats.total=101", "is 51, not 44"},
      {"oil.start=65", "not on the gauge"},
      {"oil.boom=25", "whole number of steps"},
      {"oil.bust_below=90", "above oil.boom_above"},
      {"oppo.hit_from=7", "from 1 to 6"},
      {"oppo.swng=9", "did you mean 'swing'?"},
      {"opo.swing=9", "did you mean 'oppo'?"},
      {"rulings.debate-tie=al", "did you mean 'all'?"},
      {"parties.gren.code=G", "did you mean 'green'?"}};
  for (const auto& [setting, expected] : cases) {
    const Result result = hustings({"simulate", "alberta", "--set", setting});
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(result.err, AllOf(HasSubstr(expected), HasSubstr("--> --set:1:")));
  }
}

std::map<std::string, std::string> messages_of(const std::string& kit) {
  Diagnostics diagnostics;
  std::map<std::string, std::string> sources;
  const KitWithRules loaded = load_kit_with_rules(kit, {}, Bundle(disk(), root()), diagnostics);
  for (const auto& [id, message] : loaded.catalogue.messages()) sources[id] = message->source;
  return sources;
}

TEST(MessageIds, SurviveInsertingACardOrAParagraph) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  const auto before = messages_of(kit);
  scratch.edit("kit/cards.yaml", "- id:", "- {id: new, title: New, effect: []}\n- id:");
  scratch.edit("kit/rulebook.md", "\n\n", "\n\nA brand new opening paragraph.\n\n");
  auto after = messages_of(kit);
  EXPECT_EQ(after.erase("cards.new.title"), 1U);
  EXPECT_EQ(after.erase("rulebook.idea.a-brand-new-opening"), 1U);
  EXPECT_EQ(after, before);
}

TEST(Rulebook, MakesAMessageOfEachBlock) {
  const ScratchFolder scratch;
  scratch.write("kit.yaml", "format: 1\ntitle: T\nparts: {a: {title: A, template: t}}");
  scratch.write(
      "rulebook.md",
      "# How to *play*\n\nOne two three four\nfive \\{x\\} &amp; __b__.\n\nOne two three four six.\n\n"
      "<!-- hidden -->\n\n1. [Item](#end) [a](https://a.example)\n\n## Last {#end}\n\n| Cell |\n|---|\n| "
      "Cell |\n");
  std::multiset<std::string> sources;
  for (const auto& [id, source] : messages_of(scratch.path())) {
    if (id.starts_with("rulebook.how-to-play") || id.starts_with("rulebook.end")) sources.insert(source);
  }
  EXPECT_THAT(sources,
              ElementsAre("Cell", "How to *play*", "Last", "One two three four five \\{x\\} & **b**.",
                          "One two three four six.", "[Item](#end) a (https://a.example)"));
}

TEST(Rulebook, RefusesWhatItCannotPrint) {
  EXPECT_THAT(refusal("rulebook.md", "\n\n", "\n\n    code\n\n"), HasSubstr("code and HTML"));
  EXPECT_THAT(refusal("rulebook.md", "\n\n", "\n\nSee ![x](y) here.\n\n"), HasSubstr("paragraph of its own"));
  EXPECT_THAT(refusal("rulebook.md", "{#pieces}", "{#idea}"), HasSubstr("two headings"));
}

}  // namespace
}  // namespace hustings::test
