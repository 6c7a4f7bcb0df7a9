#include "engine/superdelegate/nomination.hpp"

namespace hustings::superdelegate {

void Nomination::ask_to_vote(State& state, int player) const {
  const auto voter = static_cast<Player>(player);
  const int kinds = state.stars.can_stake(rules_, voter) ? 2 : 1;
  state.prompt = {Prompt::Kind::decision, voter, kinds * kCandidates.size()};
}

State Nomination::start() const {
  State state;
  ask_to_vote(state, 0);
  return state;
}

Move Nomination::move(const State& state, int index) {
  if (state.prompt.kind != Prompt::Kind::decision) return Move::roll(Die(index + 1));
  const Candidate backed = kCandidates[index % kCandidates.size()];
  return index < kCandidates.size() ? Move::vote(backed) : Move::stake(backed);
}

void Nomination::apply(State& state, Move move) const {
  if (move.kind == Move::Kind::stake) state.stakers.add(state.prompt.player);
  if (move.kind != Move::Kind::roll) {
    vote(state, static_cast<Candidate>(move.value));
  } else {
    roll(state, Die(move.value));
  }
}

State Nomination::view(const State& state, Player player) {
  State seen = state;
  for (const Candidate candidate : kCandidates) {
    seen.box[candidate] = state.box[candidate].has(player) ? Players{player} : Players{};
  }
  seen.stakers = state.stakers.has(player) ? Players{player} : Players{};
  return seen;
}

State Nomination::deal_hidden(const State& view, Player player, Random& random) const {
  State dealt = view;
  if (!view.prompt.open()) return dealt;
  const int voted =
      view.prompt.kind == Prompt::Kind::decision ? static_cast<int>(view.prompt.player) : players_;
  for (const Player voter : Players::first(voted).without(player))
    dealt.box[kCandidates[random.below(kCandidates.size())]].add(voter);
  return dealt;
}

void Nomination::vote(State& state, Candidate candidate) const {
  state.box[candidate].add(state.prompt.player);
  const int next = static_cast<int>(state.prompt.player) + 1;
  if (next < players_) {
    ask_to_vote(state, next);
  } else {
    pick_up_dice(state, Candidate::a);
  }
}

void Nomination::pick_up_dice(State& state, Candidate candidate) const {
  state.rolling = candidate;
  state.dice_left = rules_.dice_for(state.race.delegates[candidate]);
  state.prompt = {Prompt::Kind::chance, {}, Die::kSides};
}

void Nomination::roll(State& state, Die die) const {
  state.totals[state.rolling] += die.pips();
  if (--state.dice_left > 0) return;
  if (state.rolling == Candidate::a) {
    pick_up_dice(state, Candidate::b);
  } else if (!ahead(state.totals) && rules_.rulings[Ruling::tied_primary] == Reading::reroll) {
    state.totals = {};
    pick_up_dice(state, Candidate::a);
  } else if (ahead(state.totals) || !stuck_at(state, Ruling::tied_primary)) {
    settle_primary(state);
  }
}

void Nomination::settle_primary(State& state) const {
  state.stars.open_box(state.box);
  state.stars.settle_stakes(rules_, state.stakers, state.race.delegates, state.totals);
  state.race.hold_primary(rules_, state.totals);
  state.stakers = {};
  state.totals = {};
  state.box = {};
  if (const auto nominee = state.race.nominee(rules_)) {
    state.winners = state.stars.top_scorers(rules_, *nominee, players_);
    if (state.winners.single() || !stuck_at(state, Ruling::tied_score))
      state.prompt = {Prompt::Kind::over, {}, 0};
  } else if (!state.race.has_ended(rules_) || !stuck_at(state, Ruling::tied_finish)) {
    ask_to_vote(state, 0);
  }
}

bool Nomination::stuck_at(State& state, Ruling gap) const {
  if (rules_.rulings[gap] != Reading::none) return false;
  state.gap = gap;
  state.prompt = {Prompt::Kind::stuck, {}, 0};
  return true;
}

std::string_view Nomination::broken_invariant(const State& state) const {
  for (const Player player : Players::first(players_)) {
    const PerCandidate<int>& stars = state.stars.drawn[player];
    if (stars[Candidate::a] + stars[Candidate::b] != state.race.played) return "one-star-a-turn";
    if (state.box[Candidate::a].has(player) && state.box[Candidate::b].has(player)) return "one-ballot-each";
    if (state.stars.stakes[player] > rules_.stakes.each) return "stakes-limited";
  }
  if (std::ranges::min(state.race.delegates) < state.race.played * rules_.dice.min) return "delegates-grow";
  if (state.prompt.open() && state.race.nominee(rules_)) return "race-stops";
  return {};
}

}  // namespace hustings::superdelegate
