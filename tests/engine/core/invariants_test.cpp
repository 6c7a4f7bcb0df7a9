// Most invariants guard against mistakes in the engine, which no kit can make. Here each is broken by hand.

#include "tests/support/games.hpp"

namespace hustings {
namespace {

template <Game G>
void expect_each_to_trip(const G& game, const typename G::State& sound,
                         const std::vector<std::function<void(typename G::State&)>>& damages) {
  ASSERT_EQ(game.broken_invariant(sound), "");
  ASSERT_EQ(damages.size(), game.invariants().size());
  for (std::size_t i = 0; i < damages.size(); ++i) {
    typename G::State state = sound;
    damages[i](state);
    EXPECT_EQ(game.broken_invariant(state), game.invariants()[i].id);
  }
}

TEST(Invariants, OfAlbertaCanEachBeBroken) {
  using namespace alberta;
  const Table t = Table::ready();
  expect_each_to_trip(
      t.game, t.state,
      {[](State& s) { ++s.polls.undecided; }, [](State& s) { s.polls = {{{-1, 81, 0, 0, 0}}, 20}; },
       [](State& s) { s.leaders[kNdp].money = -1; }, [](State& s) { s.waffle[kNdp] = -1; },
       [](State& s) { s.count.seats[kNdp] = -1; }, [](State& s) { s.oil = 10; },
       [](State& s) { s.deck.draw(CardId{3}); }, [](State& s) { s.prompt.choices = 0; },
       [](State& s) { s.count.stage = Count::Stage::done; }});
}

TEST(Invariants, OfSuperdelegateCanEachBeBroken) {
  using namespace superdelegate;
  const Nomination game(test::superdelegate_rules(), 1);
  expect_each_to_trip(game, game.start(),
                      {[](State& s) { s.race.played = 1; },
                       [](State& s) { s.box = {{Players{Player{0}}, Players{Player{0}}}}; },
                       [](State& s) { s.race.delegates[Candidate::a] = -1; },
                       [](State& s) { s.race.delegates[Candidate::a] = 700; },
                       [](State& s) { s.stars.stakes[Player{0}] = 6; }});
}

}  // namespace
}  // namespace hustings
