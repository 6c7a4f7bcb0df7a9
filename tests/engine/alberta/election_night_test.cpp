#include "engine/alberta/proofs.hpp"
#include "tests/support/games.hpp"

namespace hustings::alberta {
namespace {

/// Counts a night on which the NDP is the incumbent. It must take exactly these rolls.
Count count(Five polls, Five waffle, int oil, std::initializer_list<int> rolls = {},
            const Names& settings = {}) {
  const Rules rules = test::alberta_data(settings).rules;
  const ElectionNight night(rules);
  Count result = night.begin({{polls}, {waffle}, kNdp, oil});
  for (const int face : rolls) {
    EXPECT_TRUE(result.needs_roll());
    night.roll(result, Die(face));
  }
  EXPECT_FALSE(result.needs_roll());
  return result;
}

constexpr Five kUcpWaffle{1, 0, 0, 0, 4};

/// With this, a count needs no rolls to correct the seats, and a test can look at the vote alone.
const Names& uncorrected() {
  static const Names kSettings{"rulings.seat-total=none"};
  return kSettings;
}

TEST(ElectionNight, ATieOnTheWaffleIsChosenAtRandomAtZeroToo) {
  EXPECT_EQ(count({10, 10, 15, 20, 25}, {2, 0, 0, 0, 2}, 60, {3, 6, 5}).vote.items,
            (Five{10, 10, 15, 20, 45}));
  EXPECT_EQ(count({10, 10, 15, 20, 25}, {}, 60, {2}, uncorrected()).vote.items, (Five{10, 30, 15, 20, 25}));
}

TEST(ElectionNight, WithNoUndecidedTheWaffleNeedsNoRoll) {
  EXPECT_EQ(count({10, 10, 15, 20, 45}, {}, 60).seats.items, (Five{5, 5, 9, 13, 55}));
}

TEST(ElectionNight, OilFromFortyToEightyMovesNothing) {
  for (const int oil : {40, 80})
    EXPECT_EQ(count({10, 10, 15, 20, 25}, kUcpWaffle, oil).vote.items, (Five{10, 10, 15, 20, 45}));
}

TEST(ElectionNight, ABustSendsFifteenToOneRandomRival) {
  EXPECT_EQ(count({0, 20, 15, 20, 25}, kUcpWaffle, 30, {4, 6, 1}, uncorrected()).vote.items,
            (Five{15, 20, 15, 5, 45}));
  const Count stuck = count({0, 20, 15, 20, 25}, kUcpWaffle, 30, {6, 4}, {"rulings.oil-self=none"});
  EXPECT_EQ(stuck.stage, Count::Stage::stuck);
  EXPECT_EQ(stuck.gap, Ruling::oil_self);
}

TEST(ElectionNight, AnIncumbentLosesOnlyWhatItHas) {
  EXPECT_EQ(count({20, 20, 15, 4, 25}, kUcpWaffle, 20, {2}, uncorrected()).vote.items,
            (Five{20, 24, 15, 0, 41}));
  EXPECT_EQ(count({20, 20, 15, 0, 25}, kUcpWaffle, 20, {}, uncorrected()).vote[kNdp], 0);
  EXPECT_EQ(
      count({20, 20, 15, 4, 25}, kUcpWaffle, 20, {2}, {"rulings.oil-short=none", "rulings.seat-total=none"})
          .vote[kNdp],
      -11);
}

TEST(ElectionNight, ABoomTakesFromRivalsWithSupportWhileAnyIsOwed) {
  EXPECT_EQ(count({0, 4, 6, 30, 40}, kUcpWaffle, 90, {1, 4, 2, 2, 3}, uncorrected()).vote.items,
            (Five{0, 0, 0, 45, 55}));
  EXPECT_EQ(count({0, 0, 0, 90, 5}, kUcpWaffle, 100).vote.items, (Five{0, 0, 0, 100, 0}));
}

TEST(ElectionNight, ATieForTheLeadIsChosenAtRandom) {
  EXPECT_EQ(count({35, 10, 10, 10, 35}, kUcpWaffle, 60, {2, 1}).leader, kAlbertaParty);
  EXPECT_EQ(count({35, 10, 10, 10, 35}, kUcpWaffle, 60, {5}).leader, kUcp);
  EXPECT_EQ(count({35, 10, 10, 10, 35}, kUcpWaffle, 60, {}, {"rulings.lead-tie=none"}).gap, Ruling::lead_tie);
}

TEST(ElectionNight, RivalsShortOfSeatsFollowTheRuling) {
  const Five polls{2, 0, 28, 36, 34};
  EXPECT_EQ(count(polls, {}, 60).seats.items, (Five{0, 0, 20, 41, 26}));
  const Count full = count(polls, {}, 60, {1, 3, 3, 3, 5, 5, 4}, {"rulings.short-seats=full-bonus"});
  EXPECT_EQ(full.after_bonus.items, (Five{0, 0, 20, 47, 26}));
  EXPECT_EQ(full.seats.items, (Five{0, 0, 17, 46, 24}));
  EXPECT_EQ(count(polls, {}, 60, {}, {"rulings.short-seats=none"}).seats.items, (Five{-2, -4, 20, 47, 26}));
}

TEST(ElectionNight, MissingSeatsGoToPartiesWithVotes) {
  const Count night = count({0, 5, 20, 20, 55}, {}, 60, {1, 6, 2});
  EXPECT_EQ(night.after_bonus.items, (Five{0, 0, 13, 13, 60}));
  EXPECT_EQ(night.seats.items, (Five{0, 1, 13, 13, 60}));
}

TEST(ElectionNight, SpareSeatsComeFromPartiesWithSeats) {
  const Count night = count({3, 10, 10, 10, 67}, {}, 60, {1, 3});
  EXPECT_EQ(night.after_bonus.items, (Five{0, 5, 5, 5, 73}));
  EXPECT_EQ(night.seats.items, (Five{0, 5, 4, 5, 73}));
}

TEST(ElectionNight, AsWrittenHasTheKnownFaultsOverEveryVoteSplit) {
  const SeatSurvey survey =
      survey_seats(test::alberta_data({"rulings.short-seats=none", "rulings.seat-total=none"}).rules, {2});
  EXPECT_EQ(survey.splits, 4'598'126);
  EXPECT_EQ(survey.off_total.splits, 1'811'211);
  EXPECT_EQ(survey.fewest_seats, 85);
  EXPECT_EQ(survey.most_seats, 89);
  EXPECT_EQ(survey.below_zero.splits, 3'095'625);
  EXPECT_EQ(survey.tied, 88'856);
}

}  // namespace
}  // namespace hustings::alberta
