#include <gmock/gmock.h>

#include "engine/core/shrink.hpp"

namespace hustings {
namespace {

/// Players take turns to roll and then bank or pass. The fault: banking a six straight after a banked five
/// pays out of nowhere.
struct LeakyBank {
  struct Move {
    enum class Kind : std::uint8_t { roll, bank, pass } kind = Kind::roll;
    int value = 0;
    bool operator==(const Move&) const = default;
  };
  struct State {
    int vault = 1000;
    int purse = 0;
    int showing = 0;
    int last_banked = 0;
    int turns = 0;
  };

  static constexpr std::array kInvariants{Invariant{"money-conserved", "money is conserved"}};
  int length = 100;

  static int players() { return 2; }
  static State start() { return {}; }
  static const State& view(const State& state, Player /*player*/) { return state; }
  static const State& deal_hidden(const State& view, Player /*player*/, Random& /*random*/) { return view; }
  static std::span<const Invariant> invariants() { return kInvariants; }
  static Outcome outcome(const State& /*state*/) { return {}; }
  static int rounds(const State& state) { return state.turns; }
  static std::string_view gap(const State& /*state*/) { return {}; }
  static std::string_view broken_invariant(const State& state) {
    return state.vault + state.purse == 1000 ? "" : "money-conserved";
  }

  Prompt prompt(const State& state) const {
    if (state.turns == length) return {};
    return state.showing == 0 ? Prompt{Prompt::Kind::chance, {}, Die::kSides}
                              : Prompt{Prompt::Kind::decision, static_cast<Player>(state.turns % 2), 2};
  }

  static Move move(const State& state, int index) {
    return state.showing == 0 ? Move{Move::Kind::roll, index + 1}
                              : Move{index == 0 ? Move::Kind::bank : Move::Kind::pass};
  }

  static void apply(State& state, Move move) {
    if (move.kind == Move::Kind::bank) {
      state.purse += state.showing;
      if (state.showing != 6 || state.last_banked != 5) state.vault -= state.showing;
      state.last_banked = state.showing;
    }
    state.turns += move.kind == Move::Kind::roll ? 0 : 1;
    state.showing = move.value;
  }
};

using Move = LeakyBank::Move;

TEST(Inspection, CatchesAFaultyGameAndShrinksItToAFewMoves) {
  const LeakyBank game;
  const std::vector<Move> shortest{
      {Move::Kind::roll, 5}, {Move::Kind::bank}, {Move::Kind::roll, 6}, {Move::Kind::bank}};
  int long_games = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const auto seen = inspect<NoNotes>(game, PlayerMix::mixed, {1, seed, 1});
    if (seen.faults.empty()) continue;
    const std::vector<Move>& found = seen.faults.at("money-conserved").shortest;
    long_games += found.size() > 40 ? 1 : 0;
    EXPECT_EQ(Shrinker<LeakyBank>(game, "money-conserved", found).run(), shortest);
  }
  EXPECT_GT(long_games, 5);
}

TEST(Inspection, FindsNothingWhereTheFaultCannotHappen) {
  const auto seen = inspect<NoNotes>(LeakyBank{1}, PlayerMix::mixed, {1000, 1, 2});
  EXPECT_EQ(seen.games, 1000);
  EXPECT_TRUE(seen.faults.empty());
}

TEST(Inspection, IsTheSameOnAnyNumberOfThreads) {
  const auto one =
      inspect<NoNotes>(LeakyBank{10}, PlayerMix::mixed, {3000, 1, 1}).faults.at("money-conserved");
  const auto four =
      inspect<NoNotes>(LeakyBank{10}, PlayerMix::mixed, {3000, 1, 4}).faults.at("money-conserved");
  EXPECT_EQ(one.games, four.games);
  EXPECT_EQ(one.shortest, four.shortest);
}

}  // namespace
}  // namespace hustings
