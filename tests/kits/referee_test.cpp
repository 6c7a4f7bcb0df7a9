// The bundled referee sheets: as tables, as opponents and on paper.

#include "engine/alberta/referee.hpp"

#include <fmt/format.h>

#include "generator/formats/yaml.hpp"
#include "tests/support/games.hpp"
#include "tests/support/pdf.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

const Names& parties() {
  static const Names kIds{"alberta-party", "green", "liberal", "ndp", "ucp"};
  return kIds;
}

Node simulated(const std::string& kit, int games, Names more) {
  more.insert(more.begin(), {"simulate", kit, "--games", std::to_string(games)});
  return json_of(more);
}

/// Averaged over the parties.
double share_of_one(const std::string& policy, const std::string& others, const std::string& level, int games,
                    const std::string& of = "first", const std::string& variant = "none") {
  double sum = 0;
  for (const std::string& party : parties()) {
    const Node result = simulated("alberta", games,
                                  {"--policy", others, "--policy", fmt::format("{}={}", party, policy),
                                   "--level", level, "--variant", variant});
    sum += number_at(result, fmt::format("{}.{}.share", of, party));
  }
  return sum / 5;
}

TEST(Balance, EveryPartyComesFirstAboutAsOftenUnderEachPolicy) {
  for (const auto& [policy, margin] : {std::pair("referee", 0.03), {"greedy", 0.05}, {"random", 0.07}}) {
    const Node result = simulated("alberta", 30'000, {"--policy", policy, "--seed", "77"});
    for (const std::string& party : parties())
      EXPECT_NEAR(number_at(result, "first." + party + ".share"), 0.2, margin) << policy << party;
  }
}

TEST(Balance, ABotBeatsRandomPlayersAndEachLevelIsHarder) {
  EXPECT_GE(share_of_one("referee", "random", "standard", 2000), 0.30);
  const double standard = share_of_one("greedy", "referee", "standard", 1000);
  EXPECT_GE(share_of_one("greedy", "referee", "easy", 1000) - standard, 0.06);
  EXPECT_GE(standard - share_of_one("greedy", "referee", "hard", 1000), 0.06);
  const auto as_green = [](const char* level) {
    return number_at(
        simulated("alberta", 10'000, {"--policy", "referee", "--policy", "green=greedy", "--level", level}),
        "first.green.share");
  };
  EXPECT_GE(as_green("standard") - as_green("hard"), 0.06) << "the party that ads cannot touch";
  for (const char* variant : {"none", "stakes"}) {
    double easier = 2;
    for (const char* level : {"easy", "standard", "hard"}) {
      const double first = number_at(
          simulated("superdelegate", 2000,
                    {"--policy", "referee", "--policy", "1=greedy", "--level", level, "--variant", variant}),
          "first.1.share");
      EXPECT_GE(std::exchange(easier, first) - first, 0.06) << variant;
    }
  }
}

TEST(Balance, AnyTwoBotsDifferInTheirActions) {
  const Node result = simulated("alberta", 5000, {"--policy", "referee"});
  for (const Node& one : result.find("actions")->items) {
    for (const Node& other : result.find("actions")->items) {
      double difference = 0;
      for (const Node& action : one.items)
        difference += std::abs(number_at(one, action.key) - number_at(other, action.key)) / 2;
      EXPECT_TRUE(&one == &other || difference >= 0.15) << one.key << " and " << other.key;
    }
  }
}

TEST(Balance, SkillCountsForMoreInEachVariant) {
  const auto edge = [](const char* variant) {
    return share_of_one("greedy", "referee", "standard", 500, "first", variant) -
           share_of_one("random", "referee", "standard", 500, "first", variant);
  };
  EXPECT_GT(edge("quick"), edge("none") + 0.1);

  const auto edge_over_followers = [](const char* variant) {
    const std::string rows =
        ".rows=[{if: {lead: {most: 0}}, roll: {1-3: A, 4-6: B}}, {do: stake-leader}, {do: leader}]";
    const Node result =
        simulated("superdelegate", 2000,
                  {"--policy", "referee", "--policy", "1=greedy", "--variant", variant, "--set",
                   "referee.yaml:bots.weathervane" + rows, "--set", "referee.yaml:bots.contrarian" + rows});
    return number_at(result, "first.1.share") - number_at(result, "first.2.share");
  };
  EXPECT_GT(edge_over_followers("stakes"), edge_over_followers("none") + 0.3);
}

TEST(Policies, GreedyAndSearchBeatRandomPlay) {
  EXPECT_GT(share_of_one("greedy", "random", "standard", 400), 0.30);
  EXPECT_GT(number_at(simulated("alberta", 40, {"--policy", "ucp=search"}), "first.ucp.share"), 0.3);
  EXPECT_GT(number_at(simulated("superdelegate", 40, {"--policy", "2=search"}), "first.2.share"), 0.8);
}

TEST(Simulate, FindsWhatACardIsWorthWhateverTheJobs) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  scratch.write(
      "kit/cards.yaml",
      "- {id: boon, title: Boon, effect: [{gain: 3, from: each}]}\n- {id: dud, title: Dud, effect: []}\n");
  const Node result = simulated(kit, 2000, {"--jobs", "1", "--report", scratch.path("a.pdf")});
  EXPECT_GT(number_at(result, "cards.boon.wins.low"), 0.05);
  EXPECT_LT(number_at(result, "cards.dud.first.high"), -0.05);
  EXPECT_GT(number_at(result, "worth.debate.first.low"), 0);
  EXPECT_GT(number_at(result, "majorities.share"), 0.2);
  EXPECT_EQ(write_yaml(simulated(kit, 2000, {"--jobs", "3", "--report", scratch.path("b.pdf")})),
            write_yaml(result));
  EXPECT_TRUE(read_file(scratch.path("a.pdf")) == read_file(scratch.path("b.pdf")));
  EXPECT_THAT(PdfFile(scratch.path("a.pdf")).text(),
              AllOf(HasSubstr("2,000 games"), HasSubstr("Boon"), HasSubstr("Greens")));
}

TEST(Referee, TakesTheFirstRowThatTheRulesAllowAndBreaksTiesWithOneRoll) {
  using namespace alberta;
  const auto always = [](auto answer) {
    DecisionRow row;
    row.answers.fill(static_cast<int>(answer));
    return row;
  };
  DecisionRow if_rich = always(Action::advertise);
  if_rich.tests = {{static_cast<std::size_t>(Fact::money), {{6, kLargestFact}}}};
  constexpr auto kSharedTables = static_cast<std::size_t>(Question::action);
  std::vector<DecisionTable> tables(kSharedTables + kPartyCount, {always(Aim::strongest)});
  tables[kSharedTables] = {if_rich, always(Action::dogwhistle), always(Action::oppo)};
  const CampaignReferee referee(tables, {Aim::waffle});

  Table table = Table::ready();
  table.set_polls({10, 20, 20, 30, 20});
  table.arrive(kAlbertaParty);
  EXPECT_EQ(referee.decide(table.game, table.state, {}).row, 2U);  // It is not rich, and cannot dogwhistle.
  table.play(Move::act(Action::oppo));                             // The NDP, who lead, cannot fall.
  const auto target = [&](std::optional<Die> roll) {
    return Campaign::move(table.state, *referee.decide(table.game, table.state, roll).choice);
  };
  EXPECT_FALSE(referee.decide(table.game, table.state, {}).choice);
  for (const auto& [face, party] : {std::pair(1, kGreens), {3, kLiberals}, {4, kUcp}, {6, kGreens}})
    EXPECT_EQ(target(Die(face)), Move::name(bloc(party)));
  table.state.waffle[kUcp] = 1;
  EXPECT_EQ(target({}), Move::name(bloc(kUcp)));
}

TEST(Referee, TakesATargetFromTheRowThatChoseTheAction) {
  using namespace alberta;
  DecisionRow oppo;
  oppo.answers.fill(static_cast<int>(Action::oppo));
  DecisionRow with_staff = oppo;
  with_staff.tests = {{static_cast<std::size_t>(Fact::oppo_staff), {{1, 1}}}};
  constexpr auto kSharedTables = static_cast<std::size_t>(Question::action);
  std::vector<DecisionTable> tables(kSharedTables + kPartyCount,
                                    {DecisionRow()});  // All aim at the strongest.
  tables[kSharedTables] = {with_staff, oppo};
  PerParty<std::vector<Details>> details;
  details[kAlbertaParty].resize(2);
  details[kAlbertaParty].front()[Question::oppo] = static_cast<int>(Aim::weakest);
  const CampaignReferee referee(tables, {}, details);

  const auto target = [&](bool hires) {
    Table table = Table::ready({}, "- {id: a, title: T, staff: {salary: 1, traits: {oppo_bonus: 1}}}\n");
    table.draw(kAlbertaParty);
    table.play(hires ? Move::accept() : Move::decline());
    table.act(kAlbertaParty, Action::oppo);
    return Campaign::move(table.state, referee.decide(table.game, table.state, {}).choice.value());
  };
  EXPECT_EQ(target(true), Move::name(bloc(kUcp)));
  EXPECT_EQ(target(false), Move::name(bloc(kGreens)));
}

TEST(RefereeSheet, HasTargetsInLineAndALetterOnlyOnALongerTable) {
  const auto sheet = [](const Names& settings) {
    const ScratchFolder scratch;
    Names arguments{"build", "alberta",      "--only", "referee",
                    "-o",    scratch.path(), "--set",  "referee.yaml:simulation.games=5"};
    for (const std::string& setting : settings)
      arguments.insert(arguments.end(), {"--set", "referee.yaml:" + setting});
    EXPECT_EQ(hustings(arguments).err, "");
    return PdfFile(scratch.path("alberta/en/letter/referee.pdf")).text();
  };
  const std::string usual = sheet({});
  EXPECT_THAT(usual,
              AllOf(HasSubstr("+5 on oppo rolls"), Not(ContainsRegex("by table|Easiest to hit|\\$0|F1"))));
  EXPECT_LT(usual.find("Setup"), usual.find("AP1"));
  EXPECT_THAT(sheet({"characters.ndp.rows.3.at=exposed"}), HasSubstr("Easiest to hit"));
  EXPECT_THAT(sheet({"tables.hire=[{if: {money: {most: 2}}, do: decline}, {do: accept}]"}),
              AllOf(HasSubstr("by table F"), HasSubstr("F2")));
}

TEST(RefereeSheet, PrintsTheTablesThatArePlayedAndTheirSimulatedWins) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("superdelegate");
  scratch.edit("kit/referee.yaml", "{lead: {most: 0}}", "{lead: {most: 3}}");
  ASSERT_EQ(
      hustings({"build", kit, "--only", "referee", "--set", "points.nominee=5", "-o", scratch.path()}).err,
      "");
  const std::string sheet = PdfFile(scratch.path("kit/en/letter/referee.pdf")).text();
  EXPECT_THAT(sheet, HasSubstr("the lead is 3 or less"));
  for (const char* level : {"easy", "standard", "hard"}) {
    const Node result = simulated(
        kit, 10'000,
        {"--policy", "referee", "--policy", "1=greedy", "--level", level, "--set", "points.nominee=5"});
    EXPECT_THAT(sheet,
                testing::ContainsRegex(fmt::format("[ESH]{} [^ ]+ {:.0f}% ", std::string(level).substr(1),
                                                   100 * number_at(result, "wins.1.share") + 1e-9)))
        << level;
  }
}

TEST(RefereeSheet, HasAlbertasRealWinsAveragedOverTheParties) {
  const ScratchFolder scratch;
  ASSERT_EQ(hustings({"build", "alberta", "--only", "referee", "-o", scratch.path()}).err, "");
  const int games = std::stoi(
      at(parse_yaml(read_source(disk(), root() / "data/alberta/referee.yaml")), "simulation.games"));
  EXPECT_THAT(PdfFile(scratch.path("alberta/en/letter/referee.pdf")).text(),
              HasSubstr(fmt::format(" {:.0f}% ",
                                    100 * share_of_one("greedy", "referee", "hard", games, "wins") + 1e-9)));
}

TEST(RefereeSheet, WithAGapADeadRowOrAMissingFaceFailsItsCheck) {
  const std::vector<std::array<std::string, 4>> cases{
      {"superdelegate", "      - {do: leader}\n", "", "no row answers when lead is"},
      {"superdelegate", "{1-3: A, 4-6: B}", "{1-3: A, 5-6: B}", "no row has the face 4"},
      {"superdelegate", "{1-3: A, 4-6: B}", "{1-4: A, 4-6: B}", "two rows have the face 4"},
      {"superdelegate", "{1-3: A, 4-6: B}", "{1-3: A, 4-6: leader}", "the choice is A or B"},
      {"superdelegate", "      - {do: leader}\n", "      - {do: leader}\n      - {do: trailer}\n",
       "no case reaches this row"},
      {"alberta", "      - {do: doorknock}\n", "", "the choice is doorknock"},
      {"alberta", "{do: card}", "{do: card, at: weakest}", "'at' does not go with 'card'"},
      {"alberta", "spend: all}", "spend: all-but-one}", "unknown answer for a row 'all-but-one'"},
      {"alberta", "      - {do: card}\n", "      - {roll: {1-3: card, 4-6: pray}}\n",
       "this table cannot roll"}};
  for (const auto& [name, from, to, expected] : cases) {
    const ScratchFolder scratch;
    const std::string kit = scratch.copy_kit(name);
    scratch.write("kit/kit.yaml", "format: 1\ntitle: T\nparts: {page: {title: P, template: calibration}}");
    scratch.edit("kit/referee.yaml", from, to);
    const Result result = hustings({"check", kit, "--games", "20", "-o", scratch.path()});
    EXPECT_THAT(result.out, ContainsRegex("(VIOLATED|warning) +referee-tables")) << expected;
    EXPECT_THAT(result.err, AllOf(HasSubstr(expected), HasSubstr("referee.yaml:")));
    EXPECT_EQ(hustings({"simulate", kit, "--games", "5"}).code, 0);
    EXPECT_EQ(hustings({"simulate", kit, "--games", "5", "--policy", "referee"}).code,
              expected.starts_with("no case") ? 0 : 1);
  }
}

}  // namespace
}  // namespace hustings::test
