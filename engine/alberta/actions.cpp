// The eight actions, and the moves of support, oil and leaders that they share with the cards.

#include <algorithm>

#include "engine/alberta/campaign.hpp"

namespace hustings::alberta {
namespace {

bool can_fall(const State& state, Party party) {
  return !state.leaders[party].traits.has(Trait::lake_immune) && state.in_lake != party;
}

/// An action's usual yield with the mover's bonus. A handicap cannot turn it into a loss.
int with_bonus(const State& state, int usual, Trait bonus) {
  return std::max(0, usual + state.moving_leader().traits[bonus]);
}

bool all_tied(const State& state) { return most(state.polls.parties) == kAllParties; }

}  // namespace

Actions Campaign::legal_actions(const State& state, Actions offered) const {
  if (!state.moving_leader().traits.has(Trait::can_dogwhistle)) offered.remove(Action::dogwhistle);
  if (offered.has(Action::advertise) && ad_targets(state).empty()) offered.remove(Action::advertise);
  if (offered.has(Action::oppo) && oppo_targets(state).empty()) offered.remove(Action::oppo);
  return offered;
}

void Campaign::act(State& state, Action action) const {
  switch (action) {
    case Action::doorknock: state.await_roll(Phase::doorknock_roll); break;
    case Action::dogwhistle:
      state.offer(Phase::dogwhistle_target, Blocs::first(Die::kSides).without(bloc(state.mover)));
      break;
    case Action::pamphlets:
      state.waffle[state.mover] += with_bonus(state, rules_.pamphlets.tokens, Trait::pamphlet_bonus);
      end_turn(state);
      break;
    case Action::fundraise: fundraise(state); break;
    case Action::advertise: state.offer(Phase::ad_target, ad_targets(state)); break;
    case Action::oppo: state.offer(Phase::oppo_target, oppo_targets(state)); break;
    case Action::pray: state.ask(Phase::prayer, state.mover, 2); break;
    case Action::card: reach_for_deck(state); break;
  }
}

void Campaign::doorknock(State& state, Die roll) const {
  const Bloc household = shown_by(roll);
  if (household != bloc(state.mover)) {
    const int points = with_bonus(state, rules_.doorknock.swing, Trait::doorknock_bonus);
    transfer(state, bloc(state.mover), household, points);
  } else if (stuck_at(state, Ruling::doorknock_self) || reading(Ruling::doorknock_self) == Reading::reroll) {
    return;
  }
  end_turn(state);
}

void Campaign::dogwhistle(State& state, Bloc target) const {
  transfer(state, bloc(state.mover), target,
           with_bonus(state, rules_.dogwhistle.swing, Trait::dogwhistle_bonus));
  end_turn(state);
}

int Campaign::takings(const State& state, Party party) const {
  const Rules::Fundraise& rates = rules_.fundraise;
  const PerParty<int>& polls = state.polls.parties;
  const int best_rival = polls[most(polls, rivals_of(party)).front()];
  const int worst_rival = polls[fewest(polls, rivals_of(party)).front()];
  if (polls[party] < worst_rival && worst_rival - polls[party] >= rates.far_behind) return -rates.penalty;

  int coins = rates.middle;
  if (polls[party] > best_rival) {
    coins = rates.first;
  } else if (polls[party] <= worst_rival) {
    const bool as_middle = all_tied(state) && reading(Ruling::fundraise_all_tied) == Reading::middle;
    coins = as_middle ? rates.middle : rates.last;
  }
  const Traits& traits = state.leaders[party].traits;
  return std::clamp(coins + traits[Trait::fundraise_bonus], 0, traits[Trait::fundraise_cap]);
}

void Campaign::fundraise(State& state) const {
  if (all_tied(state) && stuck_at(state, Ruling::fundraise_all_tied)) return;
  int& money = state.moving_leader().money;
  money += takings(state, state.mover);
  if (reading(Ruling::fundraise_broke) == Reading::stay_at_zero) money = std::max(money, 0);
  end_turn(state);
}

Parties Campaign::ad_targets(const State& state) const {
  return rivals_of(state.mover).where([&](Party rival) {
    return !state.leaders[rival].traits.has(Trait::ad_immune) && ad_budget(state, rival) > 0;
  });
}

/// The most coins that the mover may spend against `target`: no more than can still buy support.
int Campaign::ad_budget(const State& state, Party target) const {
  const int money = state.moving_leader().money;
  if (reading(Ruling::ad_overspend) == Reading::none) return money;
  const bool capped = reading(Ruling::ad_overspend) == Reading::capped;
  const int on_sale = state.polls[target] + (capped ? 0 : state.polls.undecided);
  const int per_coin = rules_.advertise.swing_per_coin;
  return std::min(money, (on_sale + per_coin - 1) / per_coin);
}

void Campaign::advertise(State& state, int coins) const {
  int points = with_bonus(state, coins * rules_.advertise.swing_per_coin, Trait::ad_bonus);
  if (points > state.polls[state.target]) {
    if (stuck_at(state, Ruling::ad_overspend)) return;
    if (reading(Ruling::ad_overspend) == Reading::capped) points = state.polls[state.target];
  }
  state.moving_leader().money -= coins;
  transfer(state, bloc(state.mover), bloc(state.target), points);
  end_turn(state);
}

Parties Campaign::oppo_targets(const State& state) const {
  if (reading(Ruling::oppo_immune) != Reading::illegal) return rivals_of(state.mover);
  return rivals_of(state.mover).where([&](Party rival) { return can_fall(state, rival); });
}

void Campaign::dig_for_dirt(State& state, Die roll) const {
  const Traits& defence = state.leaders[state.target].traits;
  const int dirt = roll.pips() + state.moving_leader().traits[Trait::oppo_bonus] - defence[Trait::oppo_guard];
  if (dirt >= defence[Trait::oppo_hit_from]) {
    if (!can_fall(state, state.target) && stuck_at(state, Ruling::oppo_immune)) return;
    transfer(state, bloc(state.mover), bloc(state.target), rules_.oppo.swing);
    fall_into_lake(state, state.target);
  }
  end_turn(state);
}

void Campaign::pray(State& state, Prayer prayer) const {
  move_oil(state, prayer == Prayer::boom ? rules_.oil.boom : -rules_.oil.peace);
  end_turn(state);
}

void Campaign::transfer(State& state, Bloc gainer, Bloc loser, int points) const {
  const int lacking = state.polls.transfer(gainer, loser, points);
  if (lacking > 0 && reading(Ruling::undecided_floor) == Reading::none) {
    state.polls[gainer] += lacking;
    state.polls.undecided -= lacking;
  }
}

void Campaign::move_oil(State& state, int dollars) const {
  state.oil += dollars;
  if (reading(Ruling::oil_range) == Reading::clamp) {
    state.oil = std::clamp(state.oil, rules_.oil.min, rules_.oil.max);
  }
}

void Campaign::fall_into_lake(State& state, Party party) const {
  if (!can_fall(state, party)) return;
  if (is_waiting(state, party) && stuck_at(state, Ruling::lake_waiting)) return;
  state.in_lake = party;
  state.leaders[party].missed_turns = rules_.oppo.missed_turns;
}

}  // namespace hustings::alberta
