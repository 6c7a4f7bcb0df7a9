// The quick solo game: the traveller moves by the better of two dice, and the bots act where it stops.

#include <algorithm>

#include "engine/alberta/campaign.hpp"

namespace hustings::alberta {
namespace {

void move_everyone(State& state, int space) {
  for (Leader& leader : state.leaders.items) leader.space = space;
}

Party next_bot(const Tour& tour) {
  const Party next = next_after(tour.last_bot);
  return next == tour.traveller ? next_after(next) : next;
}

}  // namespace

void Campaign::offer_paces(State& state, Die second) const {
  const SmallSet<int> paces{state.tour.first_roll, second.pips()};
  const bool both_arrive = state.moving_leader().space + paces.front() >= next_stop(state);
  if (paces.single() || both_arrive) {
    lead_tour(state, paces.front());
  } else {
    state.offer(Phase::pace, paces);
  }
}

void Campaign::lead_tour(State& state, int spaces) const {
  const int reach = state.moving_leader().space + spaces;
  if (state.debate_held && reach > board_.election_day() && stuck_at(state, Ruling::election_overshoot))
    return;
  move_everyone(state, std::min(reach, next_stop(state)));
  if (!is_waiting(state, state.mover)) {
    ++state.tour.stops;
    state.tour.bots_left = static_cast<std::uint8_t>(rules_.quick.bots_per_stop);
    if (act_on_tour(state)) return;
  }
  end_turn(state);
}

/// Returns false if the mover misses this action, or passes.
bool Campaign::act_on_tour(State& state) const {
  int& missed_turns = state.moving_leader().missed_turns;
  if (missed_turns == 0) return offer_actions(state);
  --missed_turns;
  ++state.moving_leader().turns_sat_out;
  return false;
}

/// Returns false when everyone has come to the Debate or to Election Day.
bool Campaign::continue_tour(State& state) const {
  Tour& tour = state.tour;
  while (tour.bots_left > 0) {
    --tour.bots_left;
    tour.last_bot = next_bot(tour);
    state.mover = tour.last_bot;
    if (act_on_tour(state)) return true;
  }
  state.mover = tour.traveller;
  if (int{tour.stops} == rules_.quick.stops) move_everyone(state, next_stop(state));
  if (is_waiting(state, state.mover)) {
    tour.stops = 0;
    return false;
  }
  ++state.rounds;
  state.await_roll(Phase::movement_roll);
  return true;
}

}  // namespace hustings::alberta
