#include "engine/core/simulation.hpp"
#include "tests/support/games.hpp"

namespace hustings::superdelegate {
namespace {

using enum Candidate;
using Pair = std::array<int, 2>;

struct Sheet : test::Scripted<Nomination> {
  explicit Sheet(Pair delegates = {}, const Names& settings = {})
      : Scripted{Nomination(test::superdelegate_rules(settings), 3)} {
    state.race.delegates.items = delegates;
  }

  void vote(std::initializer_list<Candidate> votes) {
    for (const Candidate candidate : votes) play(Move::vote(candidate));
  }

  /// Rolls both candidates' dice so that they come to these totals.
  void roll_totals(Pair totals) {
    for (int total : totals) {
      for (int dice = state.dice_left; dice > 0; --dice) {
        const int face = total / dice;
        roll({face});
        total -= face;
      }
    }
  }

  Pair delegates() const { return state.race.delegates.items; }
  int points(int player, Candidate nominee) const {
    return state.stars.points(game.rules(), nominee, static_cast<Player>(player));
  }
};

TEST(SuperdelegateDice, AreTheDigitSumFromOneToTen) {
  const Rules rules = test::superdelegate_rules();
  for (const auto& [delegates, dice] :
       {Pair{0, 1}, {7, 7}, {15, 6}, {17, 8}, {99, 10}, {100, 1}, {305, 8}, {627, 10}}) {
    EXPECT_EQ(rules.dice_for(delegates), dice) << delegates;
  }
}

TEST(SuperdelegateTurn, PlaysTheWorkedExample) {
  Sheet s({15, 17});
  s.vote({a, b, a});
  s.roll({4, 1, 3, 2, 1, 4, /* B: */ 1, 2, 1, 3, 1, 1, 2});
  EXPECT_EQ(s.state.prompt.kind, Prompt::Kind::chance);
  s.roll({1});
  EXPECT_EQ(s.delegates(), (Pair{34, 29}));
  EXPECT_EQ(s.state.stars.drawn[Player{1}].items, (Pair{0, 1}));
  EXPECT_EQ(s.state.prompt, (Prompt{Prompt::Kind::decision, Player{0}, 2}));
}

TEST(SuperdelegateTurn, NoPlayerSeesAnothersBallot) {
  Sheet one;
  Sheet another;
  one.vote({a, a});
  another.vote({b, a});
  EXPECT_EQ(Nomination::view(one.state, Player{2}), Nomination::view(another.state, Player{2}));
  EXPECT_EQ(Nomination::view(one.state, Player{1}), Nomination::view(another.state, Player{1}));
  EXPECT_NE(Nomination::view(one.state, Player{0}), Nomination::view(another.state, Player{0}));
}

/// Copies any ballot that it can see, and otherwise votes B.
class Peeker final : public Policy<Nomination> {
  int choose(const Nomination& /*game*/, const State& view, Prompt /*prompt*/,
             Random& /*random*/) const override {
    return view.box[b].empty() ? 1 : 0;
  }
};

TEST(SuperdelegateTurn, APlayoutGivesAPolicyOnlyItsView) {
  Sheet s;
  const Peeker peeker;
  Random random(1);
  play_out<Nomination>(s.game, s.state, std::vector<const Policy<Nomination>*>(3, &peeker), random);
  EXPECT_EQ(s.state.stars.drawn[Player{2}][a], 0);
  EXPECT_EQ(s.state.stars.drawn[Player{2}][b], s.state.race.played);
}

Sheet tied_primary(const std::string& reading) {
  Sheet s({}, {"rulings.tied-primary=" + reading});
  s.vote({a, a, a});
  s.roll({3, 3});
  return s;
}

TEST(SuperdelegateTurn, ATiedPrimaryFollowsTheRuling) {
  EXPECT_EQ(tied_primary("no-bonus").delegates(), (Pair{3, 3}));
  Sheet again = tied_primary("reroll");
  again.roll({5, 5, 1, 2});
  EXPECT_EQ(again.delegates(), (Pair{1, 6}));
  EXPECT_EQ(again.state.race.played, 1);
  EXPECT_TRUE(tied_primary("none").is_stuck_at(Ruling::tied_primary));
}

TEST(SuperdelegateEnd, ComesAtTheTargetWithTheBonusCounted) {
  for (const int total : {12, 13}) {
    Sheet s({611, 100});
    s.vote({a, b, b});
    s.roll_totals({total, 2});
    EXPECT_EQ(s.state.prompt.kind == Prompt::Kind::over, total == 13);
  }
}

TEST(SuperdelegateEnd, ComesAfterTheLastPrimary) {
  Sheet s({100, 200});
  s.state.race.played = 49;
  s.vote({a, b, a});
  s.roll_totals({6, 2});
  EXPECT_EQ(s.state.winners, Players{Player{1}});
}

TEST(SuperdelegateEnd, ScoresStarsAndTheLastTurnEvenIfTheNomineeLostThatState) {
  Sheet s({600, 500});
  s.vote({a, a, b});
  s.roll_totals({20, 5});
  s.vote({a, b, a});
  s.roll_totals({10, 40});
  EXPECT_EQ(s.delegates(), (Pair{634, 549}));
  EXPECT_EQ((std::array{s.points(0, a), s.points(1, a), s.points(2, a)}), (std::array{14, 3, 13}));
  EXPECT_EQ(Nomination::outcome(s.state).winners, Players{Player{0}});
}

TEST(SuperdelegateEnd, WhenBothPassTheOneWithMoreIsTheNominee) {
  Sheet s({620, 627});
  s.vote({a, b, b});
  s.roll_totals({30, 20});
  EXPECT_EQ(s.state.race.nominee(s.game.rules()), a);
  Sheet behind({620, 627});
  behind.vote({a, b, b});
  behind.roll_totals({20, 19});  // A wins the state, and has 644 to 646.
  EXPECT_EQ(behind.state.race.nominee(behind.game.rules()), b);
}

Sheet tied_finish(const Names& settings) {
  Sheet s({619, 619}, settings);
  s.vote({a, b, b});
  s.roll_totals({20, 20});
  return s;
}

TEST(SuperdelegateEnd, ATiedFinishGoesToExtraBallotsAndTheLastCarriesTheBonus) {
  Sheet s = tied_finish({});
  s.vote({b, a, b});
  s.roll_totals({21, 20});
  EXPECT_EQ(s.points(0, a), 3);
  EXPECT_EQ(s.points(1, a), 13);
  EXPECT_TRUE(tied_finish({"rulings.tied-finish=none"}).is_stuck_at(Ruling::tied_finish));
}

TEST(SuperdelegateEnd, ATiedScoreIsShared) {
  for (const std::string reading : {"shared", "none"}) {
    Sheet s({627, 100}, {"rulings.tied-score=" + reading});
    s.vote({a, b, a});
    s.roll_totals({10, 1});
    EXPECT_EQ(s.state.winners, (Players{Player{0}, Player{2}}));
    EXPECT_EQ(s.is_stuck_at(Ruling::tied_score), reading == "none");
  }
}

}  // namespace
}  // namespace hustings::superdelegate
