// The quick solo game.

#include "tests/support/games.hpp"

namespace hustings::alberta {
namespace {

/// The Greens travel, and the Alberta Party is the incumbent.
Table quick_table(int stops = 6, const std::string& cards = {}) {
  const Table usual = Table::fresh({}, cards);
  Rules rules = usual.game.rules();
  rules.quick = {true, stops, 2, kGreens};
  Table t{{Campaign(rules, usual.game.board(), test::alberta_data({}, cards).cards)}};
  t.roll({1, 2, 3, 1});
  return t;
}

/// Everyone whose turn comes mails pamphlets. Returns who they were.
std::vector<Party> stop_after(Table& t, int spaces) {
  t.roll({spaces, spaces});
  std::vector<Party> movers;
  while (t.state.phase == Phase::action) {
    movers.push_back(t.state.mover);
    t.play(Move::act(Action::pamphlets));
  }
  return movers;
}

TEST(QuickGame, TheTravellerMovesFirstAndChoosesBetweenTwoDice) {
  Table t = quick_table();
  EXPECT_EQ(t.state.mover, kGreens);
  t.roll({5, 2});
  EXPECT_FALSE(t.allows(Move::travel(3)));
  EXPECT_TRUE(t.allows(Move::travel(2)));
  t.play(Move::travel(5));
  for (const Party party : kAllParties) EXPECT_EQ(t[party].space, 5);
}

TEST(QuickGame, TheBotsTakeTurnsInDieOrderFromTheTraveller) {
  Table t = quick_table();
  EXPECT_EQ(stop_after(t, 1), (std::vector{kGreens, kLiberals, kNdp}));
  EXPECT_EQ(stop_after(t, 1), (std::vector{kGreens, kUcp, kAlbertaParty}));
  EXPECT_EQ(stop_after(t, 1), (std::vector{kGreens, kLiberals, kNdp}));
}

TEST(QuickGame, AMissedTurnCostsTheActionAndNotTheMove) {
  Table t = quick_table();
  t[kGreens].missed_turns = 1;
  t[kLiberals].missed_turns = 2;
  EXPECT_EQ(stop_after(t, 3), std::vector{kNdp});
  EXPECT_EQ(std::tuple(t[kGreens].space, t[kGreens].missed_turns, t[kLiberals].missed_turns),
            std::tuple(3, 0, 1));
}

TEST(QuickGame, GoesToTheDebateAndElectionDayWhenItsStopsAreUsed) {
  Table t = quick_table(2);
  stop_after(t, 1);
  EXPECT_EQ(stop_after(t, 1).size(), 3U);
  ASSERT_EQ(t.state.phase, Phase::debate_roll);
  t.roll({6, 1, 1, 1, 1});
  EXPECT_EQ(std::tuple(t.state.mover, t[kGreens].space), std::tuple(kGreens, Table::kDebate));
  stop_after(t, 1);
  EXPECT_EQ(t.state.phase, Phase::movement_roll);
  stop_after(t, 1);
  EXPECT_EQ(t[kUcp].space, Table::kElectionDay);
  EXPECT_GT(total(t.state.count.vote), 0);
}

TEST(QuickGame, ReachingTheDebateIsNoStopAndNeedsNoChoiceIfBothDiceDo) {
  Table t = quick_table();
  stop_after(t, 6);
  t.roll({4, 6});
  EXPECT_EQ(t.state.phase, Phase::debate_roll);
}

TEST(QuickGame, ACardMovesNobody) {
  Table t = quick_table(6, "- {id: a, title: T, effect: [{move: 3}]}\n");
  t.roll({2, 2});
  t.play(Move::act(Action::card));
  t.play(Move::draw(CardId{0}));
  EXPECT_EQ(t[kGreens].space, 2);
}

}  // namespace
}  // namespace hustings::alberta
