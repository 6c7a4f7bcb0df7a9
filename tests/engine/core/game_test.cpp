// One harness for every game: what the `Game` concept promises, checked on random play.

#include <set>

#include "engine/core/search.hpp"
#include "engine/core/simulation.hpp"
#include "tests/support/games.hpp"

namespace hustings {
namespace {

alberta::Campaign campaign(const Names& settings) {
  const alberta::Data data = test::alberta_data(settings);
  return {data.rules, data.board, data.cards};
}

struct Alberta {
  static auto make() { return campaign({}); }
};

struct AlbertaOtherReadings {
  static auto make() {
    return campaign({"setup.start=flat", "rulings.doorknock-self=reroll", "rulings.ad-overspend=capped",
                     "rulings.fundraise-all-tied=last", "rulings.oppo-immune=support-only",
                     "rulings.debate-tie=all", "rulings.short-seats=full-bonus"});
  }
};

struct AlbertaHugeSwings {
  static auto make() {
    return campaign({"oppo.swing=60", "oppo.hit_from=2", "parties.ucp.weakness.traits.oppo_hit_from=1",
                     "doorknock.swing=30", "advertise.swing_per_coin=7", "oil.swing=100"});
  }
};

struct Superdelegate {
  static auto make() { return superdelegate::Nomination(test::superdelegate_rules(), 3); }
};

struct SuperdelegateFullTable {
  static auto make() {
    return superdelegate::Nomination(
        test::superdelegate_rules({"rulings.tied-primary=reroll", "race.primaries=4"}), kMaxPlayers);
  }
};

template <class Maker>
class EveryGame : public testing::Test {
 protected:
  using G = decltype(Maker::make());

  template <class Observer>
  typename G::State play(std::uint64_t seed, Observer after_move) {
    Random random(seed);
    typename G::State state = game.start();
    play_out<G>(game, state, lineup, random, after_move);
    return state;
  }

  G game = Maker::make();
  RandomPolicy<G> policy;
  std::vector<const Policy<G>*> lineup{static_cast<std::size_t>(game.players()), &policy};
};

using Games =
    testing::Types<Alberta, AlbertaOtherReadings, AlbertaHugeSwings, Superdelegate, SuperdelegateFullTable>;
TYPED_TEST_SUITE(EveryGame, Games, );

TYPED_TEST(EveryGame, KeepsItsInvariantsAndEnds) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    std::string_view broken;
    const auto last = this->play(seed, [&](const auto& state, auto /*move*/) {
      if (broken.empty()) broken = this->game.broken_invariant(state);
    });
    ASSERT_EQ(broken, "") << "seed " << seed;
    ASSERT_EQ(this->game.prompt(last).kind, Prompt::Kind::over) << "seed " << seed;
    ASSERT_FALSE(this->game.outcome(last).first.empty());
  }
}

TYPED_TEST(EveryGame, OffersDistinctMovesToAPlayerWhoExists) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    this->play(seed, [&](const auto& state, auto /*move*/) {
      const Prompt prompt = this->game.prompt(state);
      ASSERT_LT(static_cast<int>(prompt.player), this->game.players());
      for (int i = 0; i < prompt.choices; ++i) {
        for (int j = 0; j < i; ++j) ASSERT_FALSE(this->game.move(state, i) == this->game.move(state, j));
      }
    });
  }
}

TYPED_TEST(EveryGame, IsItsListOfMoves) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    test::Scripted<typename TestFixture::G> replay{this->game};
    const auto last = this->play(seed, [&](const auto& /*state*/, auto move) { replay.play(move); });
    ASSERT_TRUE(replay.state == last);
  }
}

TYPED_TEST(EveryGame, DealsAViewIntoAStateThatLooksTheSame) {
  Random dealer(1);
  int decisions = 0;
  this->play(1, [&](const auto& state, auto /*move*/) {
    const Prompt prompt = this->game.prompt(state);
    if (prompt.kind != Prompt::Kind::decision) return;
    ++decisions;
    const auto view = this->game.view(state, prompt.player);
    const auto dealt = this->game.deal_hidden(view, prompt.player, dealer);
    ASSERT_TRUE(this->game.view(dealt, prompt.player) == view);
    auto played_on = dealt;
    play_out<typename TestFixture::G>(this->game, played_on, this->lineup, dealer);
    ASSERT_EQ(this->game.broken_invariant(played_on), "");
  });
  EXPECT_GT(decisions, 0);
}

TYPED_TEST(EveryGame, IsSimulatedTheSameOnAnyNumberOfThreads) {
  using Played = typename TestFixture::G;
  const Tally one = simulate<Played>(this->game, this->lineup, {700, 5, 1}).tally;
  const Tally three = simulate<Played>(this->game, this->lineup, {700, 5, 3}).tally;
  EXPECT_EQ(one.games, 700);
  EXPECT_EQ(one.moves, three.moves);
  EXPECT_EQ(one.first, three.first);
  EXPECT_EQ(one.wins, three.wins);
  EXPECT_NE(one.moves, simulate<Played>(this->game, this->lineup, {700, 6, 1}).tally.moves);
}

TYPED_TEST(EveryGame, IsSearchedWithNoFavouriteAmongEqualChoices) {
  using Played = typename TestFixture::G;
  const Played& rules = this->game;
  Random random(1);
  typename Played::State state = rules.start();
  while (rules.prompt(state).kind != Prompt::Kind::decision || rules.prompt(state).choices < 2) {
    rules.apply(state, next_move<Played>(rules, state, this->lineup, random));
  }
  const SearchPolicy<Played> indifferent(this->policy, [](const auto&, Player) { return 0.0; }, 1);
  const Prompt prompt = rules.prompt(state);
  std::set<int> taken;
  for (int trial = 0; trial < 100; ++trial) taken.insert(indifferent.choose(rules, state, prompt, random));
  EXPECT_EQ(std::ssize(taken), prompt.choices);
}

}  // namespace
}  // namespace hustings
