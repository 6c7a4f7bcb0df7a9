#include "tests/support/games.hpp"

namespace hustings::alberta {
namespace {

TEST(Doorknock, TakesAPointFromWhoeverTheDieShows) {
  Table t = Table::ready();
  t.act(kNdp, Action::doorknock);
  t.roll({2});
  EXPECT_EQ(t.polls(), (Five{25, 19, 15, 11, 10}));
  t.act(kNdp, Action::doorknock);
  t.roll({6});
  EXPECT_EQ(t.state.polls[kNdp], 12);
  EXPECT_EQ(t.state.polls.undecided, 19);
}

Table knocking_on_own_door(const std::string& reading) {
  Table t = Table::ready({"rulings.doorknock-self=" + reading});
  t.act(kNdp, Action::doorknock);
  t.roll({4});
  return t;
}

TEST(Doorknock, OnYourOwnDoorFollowsTheRuling) {
  const Table no_change = knocking_on_own_door("no-change");
  EXPECT_EQ(no_change.polls(), (Five{25, 20, 15, 10, 10}));
  EXPECT_EQ(no_change.state.mover, kUcp);
  Table reroll = knocking_on_own_door("reroll");
  reroll.roll({4, 1});
  EXPECT_EQ(reroll.polls(), (Five{24, 20, 15, 11, 10}));
  EXPECT_TRUE(knocking_on_own_door("none").is_stuck_at(Ruling::doorknock_self));
}

TEST(Dogwhistle, TakesAPointFromTheUndecidedOrAnyRival) {
  Table t = Table::ready();
  t.act(kUcp, Action::dogwhistle);
  EXPECT_EQ(t.state.prompt.choices, 5);
  EXPECT_FALSE(t.allows(Move::name(bloc(kUcp))));
  t.play(Move::name(Bloc::undecided));
  t.attack(kUcp, Action::dogwhistle, kGreens);
  EXPECT_EQ(t.polls(), (Five{25, 19, 15, 10, 12}));
}

TEST(Dogwhistle, IsClosedToTheAlbertaParty) {
  Table t = Table::ready();
  t.arrive(kAlbertaParty);
  EXPECT_FALSE(t.allows(Move::act(Action::dogwhistle)));
  EXPECT_EQ(t.state.prompt.choices, 7);
}

TEST(Pamphlets, PutATokenOnTheWaffle) {
  Table t = Table::ready();
  t.act(kGreens, Action::pamphlets);
  EXPECT_EQ(t.state.waffle.items, (Five{1, 1, 0, 0, 0}));
}

/// What a fundraiser would bring each party.
Five takings(Five polls, const Names& settings = {}) {
  Table t = Table::ready(settings);
  t.set_polls(polls);
  PerParty<int> gains;
  for (const Party party : kAllParties) {
    const int before = t[party].money;
    t.act(party, Action::fundraise);
    gains[party] = t[party].money - before;
  }
  return gains.items;
}

TEST(Fundraise, PaysBySoleLeadMiddleOrLastAmongTheParties) {
  EXPECT_EQ(takings({15, 12, 11, 8, 8}), (Five{3, 2, 2, 1, 1}));
  EXPECT_EQ(takings({20, 20, 15, 14, 10}), (Five{2, 2, 2, 2, 1}));
}

TEST(Fundraise, CostsASoleLastWhoIsFiveBehind) {
  EXPECT_EQ(takings({25, 20, 15, 15, 10}), (Five{3, 2, 2, 2, -1}));
  EXPECT_EQ(takings({25, 20, 20, 2, 2}), (Five{3, 2, 2, 1, 1}));
}

TEST(Fundraise, BringsTheLiberalsTwoCoinsAtMost) {
  EXPECT_EQ(takings({10, 10, 40, 10, 10}), (Five{1, 1, 2, 1, 1}));
}

TEST(Fundraise, WithAllTiedFollowsTheRuling) {
  const Five level{15, 15, 15, 15, 15};
  EXPECT_EQ(takings(level), (Five{2, 2, 2, 2, 2}));
  EXPECT_EQ(takings(level, {"rulings.fundraise-all-tied=last"}), (Five{1, 1, 1, 1, 1}));
  Table none = Table::ready({"rulings.fundraise-all-tied=none"});
  none.set_polls(level);
  none.act(kNdp, Action::fundraise);
  EXPECT_TRUE(none.is_stuck_at(Ruling::fundraise_all_tied));
}

TEST(Fundraise, ThePenaltyLeavesNoDebtExceptAsWritten) {
  for (const std::string reading : {"stay-at-zero", "none"}) {
    Table t = Table::ready({"rulings.fundraise-broke=" + reading});
    t.set_polls({25, 20, 15, 15, 5});
    t[kUcp].money = 0;
    t.act(kUcp, Action::fundraise);
    EXPECT_EQ(t[kUcp].money, reading == "none" ? -1 : 0);
    EXPECT_EQ(t.broken(), reading == "none" ? "money-negative" : "");
  }
}

TEST(Advertise, MovesAPointForEachCoinFromOneCoinToAll) {
  Table t = Table::ready();
  t.attack(kNdp, Action::advertise, kAlbertaParty);
  EXPECT_FALSE(t.allows(Move::spend(0)));
  EXPECT_TRUE(t.allows(Move::spend(5)));
  EXPECT_FALSE(t.allows(Move::spend(6)));
  t.play(Move::spend(3));
  EXPECT_EQ(t.polls(), (Five{22, 20, 15, 13, 10}));
  EXPECT_EQ(t[kNdp].money, 2);
}

TEST(Advertise, NeverAimsAtTheGreensTheUndecidedOrYourself) {
  Table t = Table::ready();
  t.act(kNdp, Action::advertise);
  EXPECT_EQ(t.state.prompt.choices, 3);
  for (const Bloc spared : {bloc(kGreens), Bloc::undecided, bloc(kNdp)})
    EXPECT_FALSE(t.allows(Move::name(spared)));
}

TEST(Advertise, NeedsMoney) {
  Table t = Table::ready();
  t[kNdp].money = 0;
  t.arrive(kNdp);
  EXPECT_FALSE(t.allows(Move::act(Action::advertise)));
}

Table overspending(const std::string& reading) {
  Table t = Table::ready({"rulings.ad-overspend=" + reading});
  t.set_polls({40, 30, 2, 15, 10});
  t.attack(kUcp, Action::advertise, kLiberals);
  return t;
}

TEST(Advertise, AnOverspendFollowsTheRuling) {
  Table allowed = overspending("allowed");
  EXPECT_EQ(allowed.state.prompt.choices, 5);
  allowed.play(Move::spend(4));
  EXPECT_EQ(allowed.polls(), (Five{40, 30, 0, 15, 14}));
  EXPECT_EQ(allowed.state.polls.undecided, 1);
  EXPECT_EQ(overspending("capped").state.prompt.choices, 2);
  Table none = overspending("none");
  none.play(Move::spend(3));
  EXPECT_TRUE(none.is_stuck_at(Ruling::ad_overspend));
}

bool oppo_hits(Party target, int face) {
  Table t = Table::ready();
  t.attack(kNdp, Action::oppo, target);
  t.roll({face});
  return t.state.in_lake == target;
}

TEST(Oppo, HitsOnSixOrOnFiveAgainstTheUcp) {
  EXPECT_TRUE(oppo_hits(kLiberals, 6));
  EXPECT_FALSE(oppo_hits(kLiberals, 5));
  EXPECT_TRUE(oppo_hits(kUcp, 5));
  EXPECT_FALSE(oppo_hits(kUcp, 4));
}

TEST(Oppo, MovesTheSwingThatTheDataGives) {
  for (const int swing : {6, 9}) {
    Table t = Table::ready(swing == 6 ? Names{} : Names{"oppo.swing=9"});
    t.attack(kNdp, Action::oppo, kGreens);
    t.roll({6});
    EXPECT_EQ(t.polls(), (Five{25, 20 - swing, 15, 10 + swing, 10}));
    EXPECT_EQ(t[kGreens].missed_turns, 2);
  }
}

TEST(Oppo, ALeaderInTheLakeIsSafeUntilReplacedAndANewFallResetsTheMissedTurns) {
  Table t = Table::ready();
  t.state.in_lake = kGreens;
  t[kGreens].missed_turns = 1;
  t.act(kLiberals, Action::oppo);
  EXPECT_FALSE(t.allows(Move::name(bloc(kGreens))));
  EXPECT_FALSE(t.allows(Move::name(bloc(kNdp))));
  t.play(Move::name(bloc(kUcp)));
  t.roll({6});
  t.attack(kLiberals, Action::oppo, kGreens);
  t.roll({6});
  EXPECT_EQ(t.state.in_lake, kGreens);
  EXPECT_EQ(t[kGreens].missed_turns, 2);
}

TEST(Oppo, OnAnImmuneLeaderMayMoveSupportOnlyOrBeStuck) {
  for (const std::string reading : {"support-only", "none"}) {
    Table t = Table::ready({"rulings.oppo-immune=" + reading});
    t.attack(kUcp, Action::oppo, kNdp);
    t.roll({6});
    EXPECT_EQ(t.is_stuck_at(Ruling::oppo_immune), reading == "none");
    EXPECT_EQ(t.state.polls[kNdp], reading == "none" ? 10 : 4);
    EXPECT_EQ(t.state.in_lake, std::nullopt);
    EXPECT_EQ(t[kNdp].missed_turns, 0);
  }
}

Table after_praying(int oil, Prayer prayer, const Names& settings = {}) {
  Table t = Table::ready(settings);
  t.state.oil = oil;
  t.act(kNdp, Action::pray);
  t.play(Move::pray(prayer));
  return t;
}

TEST(Pray, MovesOilWithinItsGauge) {
  EXPECT_EQ(after_praying(60, Prayer::boom).state.oil, 90);
  EXPECT_EQ(after_praying(60, Prayer::peace).state.oil, 50);
  EXPECT_EQ(after_praying(90, Prayer::boom).state.oil, 100);
  EXPECT_EQ(after_praying(20, Prayer::peace).state.oil, 20);
  EXPECT_EQ(after_praying(90, Prayer::boom, {"rulings.oil-range=none"}).broken(), "oil-on-gauge");
}

Table hit_for_six(Five polls, const Names& settings = {}) {
  Table t = Table::ready(settings);
  t.set_polls(polls);
  t.attack(kNdp, Action::oppo, kLiberals);
  t.roll({6});
  return t;
}

TEST(Floor, TheUndecidedCoverWhatAPartyCannot) {
  const Table t = hit_for_six({25, 20, 2, 10, 10});
  EXPECT_EQ(t.polls(), (Five{25, 20, 0, 16, 10}));
  EXPECT_EQ(t.state.polls.undecided, 29);
}

TEST(Floor, WhenTheUndecidedRunOutTheGainerGetsWhatExists) {
  const Table t = hit_for_six({47, 30, 2, 10, 10});
  EXPECT_EQ(t.polls(), (Five{47, 30, 0, 13, 10}));
  EXPECT_EQ(t.state.polls.undecided, 0);
  EXPECT_EQ(hit_for_six({47, 30, 2, 10, 10}, {"rulings.undecided-floor=none"}).broken(), "support-negative");
}

}  // namespace
}  // namespace hustings::alberta
