// The variant with stakes.

#include "tests/support/games.hpp"

namespace hustings::superdelegate {
namespace {

using Table = test::Scripted<Nomination>;
constexpr Candidate kA = Candidate::a;
constexpr Candidate kB = Candidate::b;

/// Three players. A leads by 10 delegates to 1, so each rolls one die.
Table with_stakes(int each = 5) {
  Table t{{test::superdelegate_rules({"variant=stakes", "stakes.each=" + std::to_string(each)}), 3}};
  t.state.race.delegates = {{10, 1}};
  return t;
}

std::vector<int> winnings_after(int roll_of_a, int roll_of_b) {
  Table t = with_stakes();
  for (const Move move : {Move::stake(kA), Move::stake(kB), Move::vote(kB)}) t.play(move);
  t.roll({roll_of_a, roll_of_b});
  return {t.state.stars.winnings.begin(), t.state.stars.winnings.begin() + 3};
}

TEST(Stakes, PayMoreOnTheTrailerAndAreLostOnATie) {
  EXPECT_EQ(winnings_after(5, 2), (std::vector{3, -3, 0}));
  EXPECT_EQ(winnings_after(2, 5), (std::vector{-3, 6, 0}));
  EXPECT_EQ(winnings_after(4, 4), (std::vector{-3, -3, 0}));
}

TEST(Stakes, StillEarnAStarAndCountInTheScore) {
  Table t = with_stakes();
  for (const Move move : {Move::stake(kB), Move::vote(kB), Move::vote(kB)}) t.play(move);
  t.roll({1, 2});
  const Stars& stars = t.state.stars;
  EXPECT_EQ(stars.points(t.game.rules(), kA, Player{0}), 1 + 6);
  EXPECT_EQ(stars.points(t.game.rules(), kA, Player{1}), 1);
}

TEST(Stakes, AreSecretLimitedAndOnlyInTheVariant) {
  Table t = with_stakes(1);
  t.play(Move::stake(kA));
  EXPECT_TRUE(Nomination::view(t.state, Player{1}).stakers.empty());
  t.play(Move::vote(kA));
  t.play(Move::vote(kA));
  t.roll({1, 2});
  EXPECT_FALSE(t.allows(Move::stake(kA)));
  t.play(Move::vote(kA));
  EXPECT_TRUE(t.allows(Move::stake(kA)));
  EXPECT_FALSE((Table{{test::superdelegate_rules(), 3}}.allows(Move::stake(kA))));
}

}  // namespace
}  // namespace hustings::superdelegate
