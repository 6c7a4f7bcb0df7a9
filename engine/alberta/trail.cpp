// The course of a campaign: setup, whose turn it is, the debate, and the end.

#include <algorithm>

#include "engine/alberta/campaign.hpp"

namespace hustings::alberta {
namespace {

void open_debate(State& state, Parties speakers) {
  state.debaters = speakers;
  state.yet_to_speak = speakers;
  state.await_roll(Phase::debate_roll);
}

bool all_on(const State& state, int space) {
  return std::ranges::all_of(state.leaders, [&](const Leader& leader) { return leader.space == space; });
}

}  // namespace

State Campaign::start() const {
  const bool flat = rules_.setup.start == Rules::Setup::Start::flat;
  State state;
  state.deck = Deck(static_cast<int>(cards_.size()));
  state.oil = rules_.oil.start;
  state.polls.undecided = rules_.undecided_at_start();
  for (const Party party : kAllParties) {
    Leader& leader = state.leaders[party];
    leader.traits = rules_.traits_of(party);
    leader.money = leader.traits[Trait::start_money];
    state.waffle[party] = leader.traits[Trait::start_waffle];
    state.polls.parties[party] = flat ? rules_.setup.flat : rules_.setup.polls.back();
  }
  state.eligible = kAllParties;
  state.await_roll(flat || rules_.setup_rolls() == 0 ? Phase::incumbent_roll : Phase::poll_roll);
  return state;
}

void Campaign::rank_party(State& state, Die roll) const {
  if (shown_by(roll) == Bloc::undecided) return;
  const Party party = as_party(shown_by(roll));
  if (!state.eligible.has(party)) {
    stuck_at(state, Ruling::setup_repeat);
    return;
  }
  const int ranked = kPartyCount - state.eligible.size();
  state.polls.parties[party] = rules_.setup.polls[static_cast<std::size_t>(ranked)];
  state.eligible.remove(party);
  if (ranked + 1 == rules_.setup_rolls()) state.await_roll(Phase::incumbent_roll);
}

void Campaign::name_incumbent(State& state, Die roll) const {
  if (shown_by(roll) == Bloc::undecided) {
    stuck_at(state, Ruling::incumbent_six);
    return;
  }
  state.incumbent = state.mover = as_party(shown_by(roll));
  if (rules_.quick.is_on) {
    state.mover = rules_.quick.traveller.value_or(state.incumbent);
    state.tour = {state.mover, state.mover};
  }
  state.rounds = 1;
  state.await_roll(Phase::movement_roll);
}

int Campaign::next_stop(const State& state) const {
  return state.debate_held ? board_.election_day() : board_.debate;
}

bool Campaign::is_waiting(const State& state, Party party) const {
  return state.leaders[party].space == next_stop(state);
}

void Campaign::travel(State& state, Die roll) const {
  if (rules_.quick.is_on) {
    state.tour.first_roll = static_cast<std::uint8_t>(roll.pips());
    state.await_roll(Phase::second_movement_roll);
    return;
  }
  Leader& leader = state.moving_leader();
  const int reach = leader.space + roll.pips();
  if (state.debate_held && reach > board_.election_day() && stuck_at(state, Ruling::election_overshoot))
    return;
  leader.space = std::min(reach, next_stop(state));
  if (is_waiting(state, state.mover) || !offer_actions(state)) end_turn(state);
}

/// Returns false if the mover passes.
bool Campaign::offer_actions(State& state) const {
  const Actions actions = legal_actions(state, board_.actions_on(state.moving_leader().space));
  if (actions.empty()) return stuck_at(state, Ruling::no_action);
  state.offer(Phase::action, actions);
  return true;
}

void Campaign::end_turn(State& state) const {
  if (state.phase == Phase::stuck) return;
  if (rules_.quick.is_on && continue_tour(state)) return;
  if (all_on(state, next_stop(state))) {
    if (state.debate_held) {
      state.count =
          ElectionNight(rules_).begin({state.polls.parties, state.waffle, state.incumbent, state.oil});
      follow_count(state);
    } else {
      open_debate(state, kAllParties);
    }
    return;
  }
  for (;;) {
    state.mover = next_after(state.mover);
    if (state.mover == state.incumbent) ++state.rounds;
    int& missed_turns = state.moving_leader().missed_turns;
    if (missed_turns > 0) {
      --missed_turns;  // A turn spent waiting counts as one missed.
      ++state.moving_leader().turns_sat_out;
    } else if (!is_waiting(state, state.mover)) {
      break;
    }
  }
  state.await_roll(Phase::movement_roll);
}

void Campaign::debate(State& state, Die roll) const {
  const Party speaker = state.yet_to_speak.front();
  state.yet_to_speak.remove(speaker);
  state.debate_scores[speaker] = roll.pips() + state.leaders[speaker].traits[Trait::debate_bonus];
  if (!state.yet_to_speak.empty()) return;

  const Parties best = most(state.debate_scores, state.debaters);
  if (best.single()) {
    state.waffle[best.front()] += rules_.debate.prize;
    state.debate_held = true;
    end_turn(state);  // The mover is still the last leader to arrive.
  } else if (!stuck_at(state, Ruling::debate_tie)) {
    open_debate(state, reading(Ruling::debate_tie) == Reading::all ? kAllParties : best);
  }
}

void Campaign::follow_count(State& state) const {
  const ElectionNight night(rules_);
  const Count& count = state.count;
  if (count.needs_roll()) {
    state.await_roll(Phase::count_roll);
  } else if (count.stage == Count::Stage::stuck) {
    state.get_stuck(count.gap);
  } else if (night.has_majority(count)) {
    state.finish({count.leader});
  } else if (night.partners(count).empty()) {
    state.finish({});
  } else {
    state.mover = count.leader;
    state.offer(Phase::courtship, night.partners(count));
    ++state.prompt.choices;  // The leader may also court nobody.
  }
}

void Campaign::court(State& state, Move move) {
  if (move == Move::decline()) {
    state.finish({});
  } else {
    state.target = static_cast<Party>(move.value);
    state.ask(Phase::coalition, state.target, 2);
  }
}

}  // namespace hustings::alberta
