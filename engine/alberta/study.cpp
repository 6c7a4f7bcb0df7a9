#include "engine/alberta/study.hpp"

namespace hustings::alberta {

void Study::see(const Campaign& /*game*/, const State& state, Move move) {
  if (move.kind == Move::Kind::draw) draws_.emplace_back(mover_, move.value);
  if (move.kind == Move::Kind::act) ++actions_[mover_][static_cast<Action>(move.value)];
  mover_ = state.mover;
}

void Study::end_game(const Campaign& game, const State& state) {
  if (state.phase == Phase::over) {
    const Outcome outcome = Campaign::outcome(state);
    const Party best_speaker = most(state.debate_scores, state.debaters).front();
    majorities_ += ElectionNight(game.rules()).has_majority(state.count) ? 1 : 0;
    for (const Party party : kAllParties) {
      incumbency_.add(party == state.incumbent ? 1 : 0, player(party), outcome);
      debate_.add(party == best_speaker ? 1 : 0, player(party), outcome);
    }
    for (const auto& [party, card] : draws_)
      cards_.add(static_cast<std::size_t>(card), player(party), outcome);
  }
  draws_.clear();
}

Study& Study::operator+=(const Study& other) {
  majorities_ += other.majorities_;
  for (const Party party : kAllParties) {
    for (const Action action : Actions::first(kActionCount))
      actions_[party][action] += other.actions_[party][action];
  }
  incumbency_ += other.incumbency_;
  debate_ += other.debate_;
  cards_ += other.cards_;
  return *this;
}

}  // namespace hustings::alberta
