#include "engine/superdelegate/forecast.hpp"

#include <cmath>
#include <numeric>

#include "engine/core/simulation.hpp"
#include "tests/support/games.hpp"

namespace hustings::superdelegate {
namespace {

using enum Candidate;

constexpr double kExact = 1e-6;

double sum(const std::vector<double>& chances, std::size_t from = 0) {
  return std::accumulate(chances.begin() + static_cast<long>(from), chances.end(), 0.0);
}

double a_wins(const Rules& rules, int of_a, int of_b) {
  return odds_from(rules, {{{of_a, of_b}}, 0}).wins[a];
}

TEST(Odds, HaveTheKnownAnswersUnderTheDefaultRules) {
  const Rules rules = test::superdelegate_rules();
  const Odds odds = odds_from(rules, {});
  EXPECT_NEAR(odds.expected_primaries(), 20.165831, kExact);
  EXPECT_NEAR(odds.tie, 0.00366152, 1e-8);
  EXPECT_NEAR(odds.both_pass, 0.154249, kExact);
  EXPECT_NEAR(odds.wins[a], 0.498169, kExact);
  EXPECT_NEAR(odds.wins[a] + odds.wins[b] + odds.tie, 1, 1e-11);
  EXPECT_NEAR(a_wins(rules, 15, 17), 0.384856, kExact);
  EXPECT_NEAR(a_wins(rules, 100, 99), 0.125422, kExact);
  EXPECT_NEAR(a_wins(rules, 620, 627), 0.074042, kExact);
  EXPECT_NEAR(sum(odds.lengths, 26), 0.5e-6, 0.1e-6);
}

TEST(Odds, HaveTheKnownAnswersWhenTiesAreRolledAgain) {
  const Rules rules = test::superdelegate_rules({"rulings.tied-primary=reroll"});
  const Odds odds = odds_from(rules, {});
  EXPECT_NEAR(odds.expected_primaries(), 20.060023, kExact);
  EXPECT_NEAR(odds.tie, 0.00340608, 1e-8);
  EXPECT_NEAR(odds.both_pass, 0.146768, kExact);
  EXPECT_NEAR(odds.wins[a], 0.498297, kExact);
  EXPECT_NEAR(a_wins(rules, 15, 17), 0.381997, kExact);
  EXPECT_NEAR(a_wins(rules, 100, 99), 0.127360, kExact);
  EXPECT_NEAR(a_wins(rules, 620, 627), 0.076703, kExact);
}

TEST(Odds, KnowHowOftenAGameHasATiedPrimary) {
  EXPECT_NEAR(1 - sum(odds_from(test::superdelegate_rules({"rulings.tied-primary=none"}), {}).lengths),
              0.583381, kExact);
}

TEST(Odds, WithNothingNeglectedReachTheRarestLengths) {
  Forecast forecast(test::superdelegate_rules(), {}, 0);

  while (forecast.is_running()) forecast.hold_primary();
  const std::vector<double>& lengths = forecast.odds().lengths;
  EXPECT_EQ(lengths.at(10), 0);
  EXPECT_GT(lengths.at(11), 0);
  ASSERT_EQ(lengths.size(), 51U);
  EXPECT_NEAR(lengths[50], 8.6e-121, 0.05e-121);
  EXPECT_NEAR(forecast.odds().wins[a], odds_from(test::superdelegate_rules(), {}).wins[a], 1e-12);
}

TEST(Odds, RespectTheLimitOnPrimaries) {
  const Odds last = odds_from(test::superdelegate_rules(), {{}, 49});
  EXPECT_NEAR(last.tie, 1.0 / 6, 1e-12);
  EXPECT_NEAR(last.wins[a], 5.0 / 12, 1e-12);
  EXPECT_NEAR(last.expected_primaries(), 1, 1e-12);
}

TEST(Odds, OfARaceThatHasEndedAreItsResult) {
  const Rules rules = test::superdelegate_rules();
  EXPECT_EQ(odds_from(rules, {{{5000, 3}}, 0}).wins[a], 1);
  EXPECT_EQ(odds_from(rules, {{{3, 4}}, 50}).wins[b], 1);
  EXPECT_EQ(odds_from(rules, {{{630, 630}}, 20}).tie, 1);
  EXPECT_EQ(odds_from(rules, {{{630, 630}}, 20}).expected_primaries(), 0);
}

/// Plays 20 runs in which a tied finish is left standing. A 95% interval misses the exact figure in about one
/// of them, and in more than four only once in 400 tries.
void expect_simulation_to_agree(Names settings) {
  settings.emplace_back("rulings.tied-finish=none");
  const Rules rules = test::superdelegate_rules(settings);
  const Odds odds = odds_from(rules, {});
  const Nomination game(rules, 3);
  const RandomPolicy<Nomination> coin;
  const std::vector<const Policy<Nomination>*> lineup(3, &coin);
  constexpr int kGames = 3000;
  const auto misses = [](int hits, double chance) {
    return chance < estimate(hits, kGames).low || chance > estimate(hits, kGames).high;
  };
  std::array<int, 3> missed{};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    int nominated_a = 0;
    int ties = 0;
    Average length;
    for (std::uint64_t index = 0; index < kGames; ++index) {
      Random random = Random::for_game(seed, index);
      State state = game.start();
      play_out<Nomination>(game, state, lineup, random);
      nominated_a += state.race.nominee(rules) == a ? 1 : 0;
      ties += state.race.nominee(rules) ? 0 : 1;
      length.add(state.race.played);
    }
    missed[0] += misses(nominated_a, odds.wins[a]) ? 1 : 0;
    missed[1] += misses(ties, odds.tie) ? 1 : 0;
    missed[2] += std::abs(length.mean() - odds.expected_primaries()) > length.margin() ? 1 : 0;
  }
  EXPECT_THAT(missed, testing::Each(testing::Le(4)));
}

TEST(Odds, AgreeWithSimulationWithinItsInterval) { expect_simulation_to_agree({}); }

TEST(Odds, AgreeWithSimulationInAVariant) {
  expect_simulation_to_agree(
      {"race={target: 90, primaries: 7, bonus: 9}", "dice={min: 2, max: 4}", "rulings.tied-primary=reroll"});
}

class BackTheLeader final : public Policy<Nomination> {
  int choose(const Nomination& /*game*/, const State& view, Prompt /*prompt*/,
             Random& /*random*/) const override {
    return ahead(view.race.delegates) == b ? 1 : 0;
  }
};

TEST(SuperdelegateScores, AverageWhatIsKnownForBackingTheLeaderAndForACoin) {
  const Nomination game(test::superdelegate_rules(), 2);
  const BackTheLeader follower;
  const RandomPolicy<Nomination> coin;
  const std::vector<const Policy<Nomination>*> lineup{&follower, &coin};
  std::array<Average, 2> points;
  for (std::uint64_t index = 0; index < 20'000; ++index) {
    Random random = Random::for_game(1, index);
    State state = game.start();
    play_out<Nomination>(game, state, lineup, random);
    for (const Player player : Players::first(2)) {
      points.at(static_cast<std::size_t>(player))
          .add(state.stars.points(game.rules(), *state.race.nominee(game.rules()), player));
    }
  }
  EXPECT_NEAR(points[0].mean(), 46.04, points[0].margin());
  EXPECT_NEAR(points[1].mean(), 35.24, points[1].margin());
}

}  // namespace
}  // namespace hustings::superdelegate
