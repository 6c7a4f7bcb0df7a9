#include <algorithm>

#include "engine/alberta/proofs.hpp"
#include "tests/support/games.hpp"

namespace hustings::alberta {
namespace {

TEST(AlbertaSetup, ThreeRollsRankThePartiesAndAFourthNamesTheIncumbent) {
  Table t = Table::fresh();
  t.roll({5, 2, 4, 3});
  EXPECT_EQ(t.polls(), (Five{10, 20, 10, 15, 25}));
  EXPECT_EQ(t.state.polls.undecided, 20);
  EXPECT_EQ(t.state.incumbent, kLiberals);
  EXPECT_EQ(t.state.mover, kLiberals);
  EXPECT_EQ(t.state.phase, Phase::movement_roll);
  EXPECT_EQ(t.state.oil, 60);
}

TEST(AlbertaSetup, BaggageSetsMoneyAndTheWaffle) {
  Table t = Table::fresh();
  for (const Party party : kAllParties) EXPECT_EQ(t[party].money, party == kUcp ? 10 : 5);
  EXPECT_EQ(t.state.waffle.items, (Five{1, 0, 0, 0, 0}));
}

TEST(AlbertaSetup, ARepeatOrASixIsRolledAgain) {
  Table t = Table::fresh();
  t.roll({5, 5, 6, 2, 2, 4, 6, 6, 1});
  EXPECT_EQ(t.polls(), (Five{10, 20, 10, 15, 25}));
  EXPECT_EQ(t.state.incumbent, kAlbertaParty);
}

TEST(AlbertaSetup, AsWrittenARepeatOrASixForIncumbentIsStuck) {
  Table repeat = Table::fresh({"rulings.setup-repeat=none"});
  repeat.roll({5, 6, 5});
  EXPECT_TRUE(repeat.is_stuck_at(Ruling::setup_repeat));
  Table six = Table::fresh({"rulings.incumbent-six=none"});
  six.roll({1, 2, 3, 6});
  EXPECT_TRUE(six.is_stuck_at(Ruling::incumbent_six));
}

TEST(AlbertaSetup, EveryDistinctStartingPollIsRolledFor) {
  Table t = Table::fresh({"setup.polls=[30, 20, 15, 10, 5]"});
  t.roll({5, 4, 3, 2});
  EXPECT_EQ(t.polls(), (Five{5, 10, 15, 20, 30}));
  EXPECT_EQ(t.state.phase, Phase::incumbent_roll);
}

TEST(AlbertaSetup, AFlatStartGivesTheUndecidedTheRest) {
  const Table t = Table::fresh({"setup.start=flat"});
  EXPECT_EQ(t.polls(), (Five{15, 15, 15, 15, 15}));
  EXPECT_EQ(t.state.polls.undecided, 25);
  EXPECT_EQ(t.state.phase, Phase::incumbent_roll);
  EXPECT_EQ(Table::fresh({"setup.start=flat", "rulings.flat-start=none"}).broken(), "support-total");
}

TEST(AlbertaTurn, IsOneDieThenOneActionAndPassesInDieOrder) {
  Table t = Table::ready();
  for (const Party party : kAllParties) {
    EXPECT_EQ(t.state.mover, party);
    t.roll({4});
    EXPECT_EQ(t[party].space, 4);
    EXPECT_EQ(t.state.prompt.player, player(party));
    t.play(Move::act(Action::pamphlets));
  }
  EXPECT_EQ(t.state.mover, kAlbertaParty);
  EXPECT_EQ(t.state.rounds, 2);
}

Table with_only_dogwhistles(const Names& settings) {
  const Data data = test::alberta_data(settings);
  Table t{{Campaign(data.rules, Board{{{}, {Action::dogwhistle}, {}, {}}, 2}, data.cards)}};
  t.roll({1, 2, 3, 1, 1});
  return t;
}

TEST(AlbertaTurn, ALeaderWithNoLegalActionPasses) {
  Table t = with_only_dogwhistles({});
  EXPECT_EQ(t.state.mover, kGreens);
  t.roll({1});
  EXPECT_EQ(t.state.prompt.choices, 1);
  EXPECT_TRUE(t.allows(Move::act(Action::dogwhistle)));
  EXPECT_TRUE(with_only_dogwhistles({"rulings.no-action=none"}).is_stuck_at(Ruling::no_action));
}

TEST(AlbertaTurn, AFallenLeaderMissesTwoTurnsAndThePawnStays) {
  Table t = Table::ready();
  t[kGreens].space = 3;
  t.attack(kAlbertaParty, Action::oppo, kGreens);
  t.roll({6});
  EXPECT_EQ(t[kGreens].space, 3);
  std::vector<Party> movers;
  for (int turn = 0; turn < 9; ++turn) {
    movers.push_back(t.state.mover);
    t.roll({1});
    t.play(Move::act(Action::pamphlets));
  }
  EXPECT_EQ(std::ranges::count(movers, kGreens), 1);
  EXPECT_EQ(movers.back(), kGreens);
}

TEST(AlbertaDebate, EveryLeaderStopsThereAndWaits) {
  Table t = Table::ready();
  t[kAlbertaParty].space = Table::kDebate - 1;
  t.roll({6});
  EXPECT_EQ(t[kAlbertaParty].space, Table::kDebate);
  EXPECT_EQ(t.state.mover, kGreens);
  t.act(kUcp, Action::pamphlets);
  EXPECT_EQ(t.state.mover, kGreens);
}

TEST(AlbertaDebate, TheHighestWithModifiersTakesThePrizeAndPlayGoesOnAfterTheLastToArrive) {
  Table t = Table::ready();
  t.gather_for_debate(kNdp);
  t.roll({4, 6, 4, 3, 4});
  EXPECT_EQ(t.state.waffle.items, (Five{1, 0, 4, 0, 0}));
  EXPECT_EQ(t.state.mover, kUcp);
  t.roll({2});
  EXPECT_EQ(t[kUcp].space, Table::kDebate + 2);
}

TEST(AlbertaDebate, TheGreensCanWin) {
  Table t = Table::ready();
  t.gather_for_debate(kUcp);
  t.roll({3, 6, 2, 3, 3});
  EXPECT_EQ(t.state.waffle[kGreens], 4);
}

TEST(AlbertaDebate, TiedLeadersRollAgainWithTheirModifiers) {
  Table t = Table::ready();
  t.gather_for_debate(kUcp);
  t.roll({1, 1, 5, 1, 6, /* the Liberals and the UCP: */ 3, 3});
  EXPECT_EQ(t.state.waffle.items, (Five{1, 0, 4, 0, 0}));
}

TEST(AlbertaDebate, OrAllRollAgainOrItIsStuck) {
  Table all = Table::ready({"rulings.debate-tie=all"});
  all.gather_for_debate(kUcp);
  all.roll({1, 1, 5, 1, 6, /* again: */ 1, 1, 1, 6, 1});
  EXPECT_EQ(all.state.waffle[kNdp], 4);
  Table none = Table::ready({"rulings.debate-tie=none"});
  none.gather_for_debate(kUcp);
  none.roll({1, 1, 5, 1, 6});
  EXPECT_TRUE(none.is_stuck_at(Ruling::debate_tie));
}

TEST(AlbertaDebate, HasTheKnownExactChances) {
  const PerParty<double> wins = debate_chances(Table::fresh().game);
  EXPECT_NEAR(wins[kLiberals], 0.4421, 0.00005);
  EXPECT_NEAR(wins[kGreens], 0.0105, 0.00005);
  for (const Party party : {kAlbertaParty, kNdp, kUcp}) EXPECT_NEAR(wins[party], 0.1825, 0.00005);
}

TEST(AlbertaDebate, WaitingCountsAsMissedTurnsAndAFallenLeaderStillDebates) {
  Table t = Table::ready();
  t[kGreens].space = Table::kDebate;
  t.attack(kAlbertaParty, Action::oppo, kGreens);
  t.roll({6});
  EXPECT_EQ(t[kGreens].missed_turns, 1);
  t.gather_for_debate(kAlbertaParty);
  t.roll({1, 6, 1, 1, 1});
  EXPECT_EQ(t.state.waffle[kGreens], 4);
  EXPECT_EQ(t.state.mover, kLiberals);
  EXPECT_EQ(t[kGreens].missed_turns, 0);
}

TEST(AlbertaDebate, AsWrittenAFallWhileWaitingIsStuck) {
  Table t = Table::ready({"rulings.lake-waiting=none"});
  t[kGreens].space = Table::kDebate;
  t.attack(kAlbertaParty, Action::oppo, kGreens);
  t.roll({6});
  EXPECT_TRUE(t.is_stuck_at(Ruling::lake_waiting));
}

Table overshooting(const Names& settings) {
  Table t = Table::ready(settings);
  t.state.debate_held = true;
  t[kAlbertaParty].space = Table::kElectionDay - 2;
  t.roll({3});
  return t;
}

TEST(AlbertaElectionDay, ARollPastItStopsThereAndTheLeaderCanStillBeAttacked) {
  Table t = overshooting({});
  EXPECT_EQ(t[kAlbertaParty].space, Table::kElectionDay);
  t.attack(kUcp, Action::dogwhistle, kAlbertaParty);
  EXPECT_EQ(t.polls(), (Five{24, 20, 15, 10, 11}));
  EXPECT_EQ(t.state.mover, kGreens);
  EXPECT_TRUE(overshooting({"rulings.election-overshoot=none"}).is_stuck_at(Ruling::election_overshoot));
}

TEST(AlbertaCoalition, IsNotNeededWithAMajority) {
  Table t = Table::ready();
  t.set_polls({10, 10, 15, 20, 25});
  t.state.waffle[kUcp] = 4;
  t.gather_for_election();
  ASSERT_EQ(t.state.prompt.kind, Prompt::Kind::over);
  EXPECT_EQ(Campaign::outcome(t.state).winners, Players{player(kUcp)});
}

/// The NDP has 41 seats, the UCP 26 and the Liberals 20.
Table minority() {
  Table t = Table::ready();
  t.set_polls({2, 0, 28, 26, 34});
  t.state.waffle[kNdp] = 4;
  t.gather_for_election();
  return t;
}

TEST(AlbertaCoalition, TheLeaderCourtsOnePartnerWhoIsEnoughAndBothWin) {
  Table t = minority();
  EXPECT_EQ(t.state.prompt.player, player(kNdp));
  EXPECT_FALSE(t.allows(Move::name(bloc(kGreens))));
  t.play(Move::name(bloc(kLiberals)));
  EXPECT_EQ(t.state.prompt.player, player(kLiberals));
  t.play(Move::accept());
  EXPECT_EQ(Campaign::outcome(t.state).winners, (Players{player(kNdp), player(kLiberals)}));
  EXPECT_EQ(Campaign::outcome(t.state).first, Players{player(kNdp)});
}

TEST(AlbertaCoalition, ARefusalOrNoOfferMeansNobodyWins) {
  Table refused = minority();
  refused.play(Move::name(bloc(kUcp)));
  refused.play(Move::decline());
  Table silent = minority();
  silent.play(Move::decline());
  for (const Table* t : {&refused, &silent}) {
    EXPECT_EQ(t->state.prompt.kind, Prompt::Kind::over);
    EXPECT_TRUE(Campaign::outcome(t->state).winners.empty());
    EXPECT_EQ(Campaign::outcome(t->state).first, Players{player(kNdp)});
  }
}

TEST(AlbertaCoalition, WithNoPartnerBigEnoughTheGovernmentFalls) {
  Table t = Table::ready({"seats.bonus_per_rival=0"});
  t.set_polls({24, 19, 19, 19, 19});
  t.gather_for_election();
  t.roll({2, 3});
  EXPECT_EQ(t.state.count.seats.items, (Five{21, 16, 16, 17, 17}));
  EXPECT_EQ(t.state.prompt.kind, Prompt::Kind::over);
  EXPECT_TRUE(t.state.winners.empty());
}

}  // namespace
}  // namespace hustings::alberta
