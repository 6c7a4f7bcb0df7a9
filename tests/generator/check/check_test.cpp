#include <algorithm>
#include <sstream>

#include "generator/cli/run.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

struct Checked {
  int code;
  Node json;
  std::string err;

  const Node& operator[](const std::string& id) const {
    for (const Node& result : json.find("results")->items) {
      if (at(result, "id") == id) return result;
    }
    throw std::runtime_error("no result has the id " + id + "\n" + err);
  }

  Names violated() const {
    Names ids;
    for (const Node& result : json.find("results")->items) {
      if (at(result, "status") == "violated") ids.push_back(at(result, "id"));
    }
    return ids;
  }
};

class Check : public testing::Test, public ScratchFolder {
 protected:
  Checked check(const std::string& kit, Names options = {}) const {
    if (std::ranges::count(options, "--games") == 0) options.insert(options.end(), {"--games", "400"});
    options.insert(options.begin(), {"check", kit, "--json", "-o", path("out")});
    const Result result = hustings(options);
    return {result.code, yaml(result.out), result.err};
  }

  /// A copy of Alberta that prints only its rulebook, which is quicker.
  std::string alberta() const {
    std::string kit = copy_kit("alberta");
    write("kit/kit.yaml", "format: 1\ntitle: T\nparts: {rules: {title: R, template: alberta/rules}}");
    return kit;
  }

  void replace_all(const std::string& file, const std::string& from, const std::string& to) const {
    do {
      edit(file, from, to);
    } while (read_file(path(file)).find(from) != std::string::npos);
  }

  static Node replay(const std::string& kit, const Node& result) {
    return json_of({"replay", kit, at(result, "counterexample.file")});
  }
};

TEST_F(Check, BothBundledKitsPassStrictlyAndEveryCheckIsInTheManual) {
  const std::string manual = read_file(root() / "docs/checks.md");
  for (const std::string kit : {"alberta", "superdelegate"}) {
    const Checked checked = check(kit, {"--strict", "--games", "20000"});
    EXPECT_EQ(checked.code, 0);
    EXPECT_EQ(checked.err, "");
    EXPECT_EQ(at(checked["game-ends"], "status"), "not-seen");
    EXPECT_EQ(at(checked["game-ends"], "figures.games"), "20000");
    EXPECT_EQ(at(checked[kit == "alberta" ? "seat-rules" : "all-positions"], "status"), "proved");
    for (const Node& result : checked.json.find("results")->items)
      EXPECT_THAT(manual, HasSubstr("`" + at(result, "id") + "`"));
  }
  EXPECT_FALSE(std::filesystem::exists(path("out")));
}

TEST_F(Check, FindsNumbersThatContradictEachOther) {
  for (const std::string setting : {"seats.majority=43", "setup.undecided=21", "oil.boom_above=120",
                                    "oil.peace=5", "oil.bust_below=90"}) {
    const Checked checked = check("alberta", {"--set", setting});
    EXPECT_THAT(checked.violated(), ElementsAre("data-numbers")) << setting;
    EXPECT_EQ(checked.code, 1);
  }
  EXPECT_THAT(check("superdelegate", {"--set", "race.primaries=60"}).violated(), ElementsAre("data-numbers"));
}

TEST_F(Check, AWarningFailsOnlyWhenStrict) {
  const std::string kit = alberta();
  const Checked lenient = check(kit, {"--set", "fundraise.last=4"});
  EXPECT_EQ(at(lenient["data-numbers"], "severity"), "warning");
  EXPECT_EQ(lenient.code, 0);
  EXPECT_EQ(check(kit, {"--set", "fundraise.last=4", "--strict"}).code, 1);
}

TEST_F(Check, WarnsOfBaggageAndExamplesThatOtherNumbersHaveOvertaken) {
  EXPECT_THAT(check(alberta(), {"--set", "oppo.hit_from=4"}).err,
              HasSubstr("warning: this weakness is better than the usual"));
  EXPECT_THAT(check("superdelegate", {"--set", "race.target=100"}).err,
              HasSubstr("warning: by these rules the race is over"));
}

TEST_F(Check, FindsDeadReferencesAndSpacesOutOfReach) {
  const std::string kit = alberta();
  edit("kit/cards.yaml", "party: liberal", "party: tory");
  edit("kit/board.yaml", "actions: [doorknock, oppo]", "kind: election-day");
  const Checked checked = check(kit);
  EXPECT_THAT(checked.violated(), ElementsAre("board-reachable", "data-files"));
  EXPECT_THAT(at(checked["data-files"], "problems.0.file"), HasSubstr("cards.yaml"));
}

TEST_F(Check, FindsAMissingActionAndAStopWithNothingToDo) {
  const std::string kit = alberta();
  std::filesystem::remove(path("kit/referee.yaml"));
  replace_all("kit/board.yaml", ", pray", "");
  edit("kit/board.yaml", "- {id: edson,",
       "- {id: nowhere, name: Nowhere, actions: [dogwhistle, advertise]}\n- {id: edson,");
  const Checked checked = check(kit);
  EXPECT_THAT(checked.violated(), ElementsAre("board-actions", "board-legal"));
  EXPECT_THAT(checked.err, AllOf(HasSubstr("no space has the action 'pray'"),
                                 HasSubstr("on 'nowhere', alberta-party can have no legal action")));
}

TEST_F(Check, JudgesTheDeckByItsEffects) {
  const std::string kit = alberta();
  write("kit/cards.yaml",
        "- {id: a, title: A, kind: bozo, effect: [{gain: 1, from: random}]}\n"
        "- {id: b, title: B, effect: [{choose: [[{lose: 9, to: each}], [{pay: 1}, {waffle: 1}]]}]}\n"
        "- {id: c, title: C, effect: [{roll: {1-5: [{money: -1}], 6: [{gain: 1, from: each}]}}]}\n"
        "- {id: d, title: D, effect: [{if: {party: ndp}, then: [{oil: 10}], else: [{money: -1}]}]}\n"
        "- {id: e, title: E, staff: {salary: 9, traits: {debate_bonus: 1}}}\n");
  const Checked checked = check(kit);
  EXPECT_THAT(checked.violated(), testing::IsSupersetOf({"deck-helps", "deck-unluckiest", "deck-staff"}));
  EXPECT_NEAR(number_at(checked["deck-helps"], "figures.shares.green"), 2.0 / 5, 1e-9);
  // Dearer oil helps the NDP as the incumbent, unless the gauge is at its top.
  EXPECT_NEAR(number_at(checked["deck-helps"], "figures.shares.ndp"), (2 + 1.0 / 5 * 8 / 9) / 5, 1e-9);
  EXPECT_THAT(checked.err, AllOf(HasSubstr("weakness of ucp"), Not(HasSubstr("weakness of green"))));
}

TEST_F(Check, AViolationComesWithAShortGameThatReplaysAfterTheKitChanges) {
  const std::string kit = alberta();
  const Checked checked = check(kit, {"--set", "rulings.oil-range=none"});
  EXPECT_THAT(checked.violated(), ElementsAre("oil-on-gauge"));
  EXPECT_LE(checked["oil-on-gauge"].find("counterexample")->find("moves")->items.size(), 10U);
  write("kit/cards.yaml", "- {id: a, title: A, effect: []}");
  edit("kit/rules.yaml", "boom: 30", "boom: 10");
  const Node told = replay(kit, checked["oil-on-gauge"]);
  EXPECT_EQ(at(told, "fault"), "oil-on-gauge");
  EXPECT_THAT(at(told.find("moves")->items.back(), "text"),
              testing::ContainsRegex("oil \\$[0-9]+ to \\$1[123]0"));
}

TEST_F(Check, FindsAGameThatNeverEnds) {
  const std::string kit = alberta();
  std::string board = "- {id: w, name: W, kind: writ-drop}\n";
  for (int stop = 0; stop < 8; ++stop)
    board += "- {id: s" + std::to_string(stop) + ", name: S, actions: [card]}\n";
  write("kit/board.yaml",
        board + "- {id: d, name: D, kind: debate}\n- {id: e, name: E, kind: election-day}\n");
  write("kit/cards.yaml", "- {id: a, title: A, effect: [{move: -9}]}");
  EXPECT_THAT(check(kit).violated(), Contains("game-ends"));
}

TEST_F(Check, TheExhaustiveChecksFailWithoutTheirRulings) {
  const Checked seats = check(alberta(), {"--set", "rulings.seat-total=none"});
  EXPECT_THAT(seats.violated(), ElementsAre("seats-add-up", "seat-rules"));
  EXPECT_THAT(seats.err, HasSubstr("1,811,211 of 4,598,126"));
  EXPECT_THAT(check("superdelegate", {"--set", "rulings.tied-finish=none"}).violated(),
              Contains("all-positions"));
}

TEST_F(Check, AsWrittenListsEveryRulingAndEachCounterexampleReplaysToAFault) {
  const Checked checked = check("alberta", {"--as-written", "--games", "4000"});
  EXPECT_EQ(checked.code, 1);
  const Node rules = yaml(read_file(root() / "data/alberta/rules.yaml"));
  for (const Node& ruling : rules.find("rulings")->items) {
    const bool impossible = ruling.key == "no-action" || ruling.key == "empty-deck";
    ASSERT_EQ(at(checked[ruling.key], "status"), impossible ? "not-seen" : "violated") << ruling.key;
    EXPECT_TRUE(impossible || at(replay("alberta", checked[ruling.key]), "fault") != "null") << ruling.key;
  }
  EXPECT_EQ(at(replay("alberta", checked["short-seats"]), "fault"), "seats-negative");
  EXPECT_EQ(at(replay("alberta", checked["debate-tie"]), "fault"), "debate-tie");
  EXPECT_NEAR(number_at(checked["setup-repeat"], "figures.rate"), 0.52, 0.03);
  EXPECT_EQ(at(checked["seat-rules"], "figures"), "4598126 1811211 85 89 3095625 88856 false");
  EXPECT_THAT(at(checked["debate-odds"], "summary"), HasSubstr("green 1.05%, liberal 44.21%, ndp 18.25%"));
}

TEST_F(Check, AsWrittenKnowsSuperdelegatesTies) {
  const Checked checked = check("superdelegate", {"--as-written", "--games", "4000"});
  EXPECT_THAT(checked.violated(), ElementsAre("tied-primary", "tied-finish", "tied-score"));
  EXPECT_NEAR(number_at(checked["tie-odds"], "figures.tied_primary"), 0.583381, 1e-6);
  EXPECT_EQ(replay("superdelegate", checked["tied-primary"]).find("moves")->items.size(), 5U);
  EXPECT_THAT(hustings({"replay", "alberta", at(checked["tied-primary"], "counterexample.file")}).err,
              HasSubstr("a game of 'superdelegate'"));

  edit("out/superdelegate/check/tied-primary.yaml", "roll", "vote");
  EXPECT_THAT(hustings({"replay", "superdelegate", path("out/superdelegate/check/tied-primary.yaml")}).err,
              HasSubstr("move 4 is not legal"));
}

TEST_F(Check, CoverageIsOnlyANote) {
  const Checked checked = check(alberta(), {"--games", "1", "--strict"});
  EXPECT_EQ(checked.code, 0);
  for (const char* id : {"cards-seen", "spaces-seen", "rulings-seen"}) {
    EXPECT_EQ(at(checked[id], "status"), "note");
    EXPECT_NE(at(checked[id], "figures.unseen"), "") << id;
  }
}

TEST_F(Check, FindsASupplyThatRunsShort) {
  EXPECT_THAT(check(alberta(), {"--set", "supply.tokens=8", "--set", "supply.notes={1: 30}", "--set",
                                "seats={total: 201, majority: 101, bonus_per_rival: 4}"})
                  .violated(),
              ElementsAre("supply-tokens", "supply-money", "supply-track"));
  EXPECT_THAT(
      check("superdelegate", {"--set", "race.primaries=3", "--set", "supply.extra_rows=0"}).violated(),
      ElementsAre("supply-rows"));
}

TEST_F(Check, FindsRuleNumbersTypedIntoProse) {
  const std::string kit = alberta();
  edit("kit/rulebook.md", "\n\n",
       "\n\nOppo moves 6%. Of 87 seats, take four seats and $500k, or 7%.\n\nIn 1905, four cows were \\100% "
       "sure of :die-3:.\n\n");
  const Checked checked = check(kit);
  EXPECT_THAT(checked.violated(), ElementsAre("typed-numbers"));
  Names hints;
  for (const Node& problem : checked["typed-numbers"].find("problems")->items)
    hints.push_back(at(problem, "hint"));
  EXPECT_THAT(hints, ElementsAre("write {oppo.swing}", "write {seats.total}", "write {seats.bonus_per_rival}",
                                 "write {money.start}", HasSubstr("no rule")));
}

TEST_F(Check, ComparesAnAuthorsCardTextWithItsEffect) {
  const std::string kit = alberta();
  const auto problems = [&](const std::string& text) {
    write("kit/cards.yaml",
          "- {id: a, title: A, effect: [{gain: 3, from: random}, {money: -2}], text: '" + text + "'}");
    const Checked checked = check(kit, {"--games", "1"});
    Names messages;
    for (const Node& problem : checked["card-text"].find("problems")->items)
      messages.push_back(at(problem, "severity") + ": " + at(problem, "message"));
    return messages;
  };
  EXPECT_THAT(problems("Take {gain}, pay {money}."), IsEmpty());
  EXPECT_THAT(problems("Take 3%, pay {money}."), ElementsAre(HasSubstr("warning: '3%' is typed in")));
  EXPECT_THAT(problems("Take four, pay $200,000."),
              ElementsAre(HasSubstr("error: this text leaves out the effect's 3%"),
                          HasSubstr("warning: '$200,000'"), HasSubstr("error: this text says 'four'")));
}

TEST_F(Check, FindsWhatTheRulebookNeverStates) {
  const std::string kit = alberta();
  write("kit/templates/alberta/rules.yaml",
        "format: 1\nimport: theme\nsize: paper\ntext: '{rulebook.blocks[0].text}'");
  write("kit/rulebook.md", "Take {oppo.swing}. {rulings.oil-range.text}");
  const Checked checked = check(kit);
  EXPECT_THAT(checked.violated(), ElementsAre("rules-stated"));
  EXPECT_THAT(checked.err,
              AllOf(HasSubstr("never states oil.swing"), HasSubstr("never states the ruling 'lead-tie'"),
                    Not(HasSubstr("states oppo.swing")), Not(HasSubstr("states oil.max")),
                    Not(HasSubstr("ruling 'oil-range'"))));
}

TEST_F(Check, FindsUnknownIconsAndBrokenCrossReferences) {
  const std::string kit = alberta();
  edit("kit/rulebook.md", "\n\n", "\n\nSee the :wafle: and [the night](#nihgt).\n\n");
  const Checked checked = check(kit);
  EXPECT_THAT(checked.violated(), ElementsAre("icons", "links"));
  EXPECT_THAT(checked.err, AllOf(HasSubstr("did you mean 'waffle'?"), HasSubstr("did you mean 'night'?")));
}

TEST_F(Check, FindsWhatFitsOnOnlyOnePaper) {
  write("kit/kit.yaml", "format: 1\ntitle: T\nparts: {a: {title: A, template: a}}");
  write("kit/templates/a.yaml", "format: 1\nsize: paper\ncolumn: {items: [{shape: {width: 212mm}}]}");
  EXPECT_THAT(check(path("kit")).violated(), ElementsAre("fit"));
}

TEST_F(Check, APlainDeckGetsTheTextAndFitChecks) {
  EXPECT_EQ(check(write("deck.csv", "title,text\nA,Gain 6%.\n"), {"--strict"}).code, 0);
  const Checked checked = check(write("deck.csv", "title,text\nA,:oyl:\nB," + std::string(80, '8')));
  EXPECT_THAT(checked.violated(), ElementsAre("icons", "fit"));
  EXPECT_THAT(checked.err, HasSubstr("the card 'B'"));
}

TEST_F(Check, ShowsProgressOnlyOnATerminal) {
  const auto shown = [&](bool is_terminal, const Names& more) {
    Names arguments{"check", write("deck.csv", "title\nA\n")};
    arguments.insert(arguments.end(), more.begin(), more.end());
    std::ostringstream out;
    std::ostringstream err;
    std::istringstream in;
    run(arguments, root(), {in, out, err, is_terminal});
    return err.str();
  };
  EXPECT_THAT(shown(true, {}), HasSubstr("laying out"));
  EXPECT_EQ(shown(true, {"--quiet"}), "");
  EXPECT_EQ(shown(false, {}), "");
}

TEST_F(Check, RefusesBaggageThatWouldPrintAndNotPlay) {
  const std::string weakness = "parties.ucp.weakness.traits=";
  EXPECT_THAT(check("alberta", {"--set", weakness + "{start_money: 1}"}).err,
              HasSubstr("both set 'start_money'"));
  EXPECT_THAT(check("alberta", {"--set", weakness + "{}"}).err, HasSubstr("needs a trait or a text"));
}

}  // namespace
}  // namespace hustings::test
