// What a game with no more than its rules and its words gets from the shared code.

#include <fmt/format.h>

#include "generator/rules/ruleset_of.hpp"
#include "generator/rules/simulation_report.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

/// A card is dealt face down, and the one player calls it low or high. Its state owns memory, and its
/// invariant is named when it is set up.
struct Guess {
  struct Move {
    enum class Kind : std::uint8_t { deal, call } kind = Kind::deal;
    int value = 0;
    bool operator==(const Move&) const = default;
  };
  struct State {
    std::vector<int> made;  // The card, and then the call.
  };
  static constexpr int kHidden = -1;
  static constexpr int kCards = 4;  // Only the first is low.

  std::span<const Invariant> own_invariants;

  static int players() { return 1; }
  static State start() { return {}; }
  static Prompt prompt(const State& state) {
    if (state.made.empty()) return {Prompt::Kind::chance, {}, kCards};
    return state.made.size() == 1 ? Prompt{Prompt::Kind::decision, {}, 2} : Prompt{};
  }
  static Move move(const State& state, int index) {
    return {state.made.empty() ? Move::Kind::deal : Move::Kind::call, index};
  }
  static void apply(State& state, Move move) { state.made.push_back(move.value); }
  static State view(const State& /*state*/, Player /*player*/) { return {{kHidden}}; }
  static State deal_hidden(const State& /*view*/, Player /*player*/, Random& random) {
    return {{random.below(kCards)}};
  }
  static bool is_won(const State& state) { return (state.made[0] > 0) == (state.made[1] == 1); }
  static Outcome outcome(const State& state) {
    return is_won(state) ? Outcome{{Player{0}}, {Player{0}}} : Outcome{};
  }
  static int rounds(const State& /*state*/) { return 1; }
  static std::string_view gap(const State& /*state*/) { return {}; }
  std::span<const Invariant> invariants() const { return own_invariants; }
  std::string_view broken_invariant(const State& state) const {
    return state.made == std::vector{3, 0} ? own_invariants[0].id : "";
  }
};

class GuessNarrator final : public Narrator<Guess> {
  using State = Guess::State;
  using Move = Guess::Move;

 public:
  std::string notation(Move move) const override {
    return fmt::format("{} {}", move.kind == Move::Kind::deal ? "deal" : "call", move.value);
  }
  std::string tell(const State& /*before*/, Move move, const State& /*after*/) const override {
    return notation(move);
  }
  std::string result(const State& state) const override { return Guess::is_won(state) ? "Won." : "Lost."; }
  std::string table(const State& /*view*/, Players /*bots*/, const Say& /*say*/) const override { return {}; }
  bool opens_turn(const State& /*view*/) const override { return true; }
  std::string question(const State& /*view*/) const override { return "Low or high?"; }
  std::string offer(const State& /*view*/, Move move, const Say& /*say*/) const override {
    return notation(move);
  }
  std::string announce(const State& /*before*/, Move move, const State& /*after*/,
                       const Say& /*say*/) const override {
    return notation(move);
  }
};

class GuessDefinition final : public GameDefinition<Guess> {
 public:
  PlayerCounts player_counts() const override { return {1, 1}; }
  Guess game(const Seating& /*seating*/) const override { return {invariants_}; }
  std::unique_ptr<const Narrator<Guess>> narrator(const Guess& /*game*/,
                                                  const Seating& /*seating*/) const override {
    return std::make_unique<GuessNarrator>();
  }
  std::unique_ptr<const Policy<Guess>> greedy() const override {
    return std::make_unique<RandomPolicy<Guess>>();
  }
  SearchSettings<Guess> search_settings(const Guess& /*game*/) const override {
    return {[](const Guess::State& end, Player) { return Guess::is_won(end) ? 1.0 : 0.0; }, 200};
  }

 private:
  std::string id_ = "rule-" + std::to_string(7);
  std::vector<Invariant> invariants_{{id_, "the top card is never called low"}};
};

class AnyGame : public testing::Test {
 protected:
  const RulesetOf<Guess> ruleset{std::make_unique<GuessDefinition>()};
};

TEST_F(AnyGame, IsSearchedWithWhatIsHiddenDealtAgain) {
  // One who saw the card would win them all, and one who took the view for the state a quarter.
  const Simulation result = ruleset.simulate({{1000, 1, {2}}, {"search"}, {}});
  EXPECT_NEAR(static_cast<double>(result.tally.wins[Player{0}]), 750, 45);
}

TEST_F(AnyGame, HasNoFigureOfAnotherGames) {
  const SimulationRequest request{{10, 1}, {}, {}};
  const Report report = report_simulation(ruleset.simulate(request), request);
  EXPECT_NE(find_field(report.json, "wins"), nullptr);
  EXPECT_EQ(find_field(report.json, "majorities"), nullptr);
}

TEST_F(AnyGame, IsCheckedAgainstTheInvariantsThatItNames) {
  Findings findings;
  ruleset.check({{400, 1}}, findings);
  ASSERT_EQ(findings.at(0).id, "rule-7");
  EXPECT_EQ(findings[0].status, Finding::Status::violated);
  EXPECT_THAT(findings[0].counterexample->story,
              ElementsAre("deal 3", "call 0",
                          "This breaks rule-7, which says that the top card is never called low."));
}

TEST_F(AnyGame, IsReplayedAndSaysWhatItLacks) {
  Diagnostics problems;
  const Node record = yaml("{players: 1, moves: [deal 2, call 1]}");
  EXPECT_EQ(ruleset.replay(Fields(record, {"players", "moves"}, problems), {}, problems).text,
            "   1. deal 2\n   2. call 1\nWon.\n");
  EXPECT_THAT(problems_of([&](Diagnostics&) { ruleset.simulate({{10, 1}, {"referee"}, {}}); }),
              HasSubstr("no referee.yaml"));
  EXPECT_THROW(ruleset.odds({}), Error);
}

}  // namespace
}  // namespace hustings::test
