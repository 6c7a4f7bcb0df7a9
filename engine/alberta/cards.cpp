// Drawing a card: events, bozo eruptions and War Room staff.

#include <algorithm>
#include <utility>

#include "engine/alberta/campaign.hpp"

namespace hustings::alberta {
namespace {

Parties candidates_for(const State& state, Whom whom) {
  const Parties rivals = rivals_of(state.mover);
  if (whom == Whom::strongest) return most(state.polls.parties, rivals);
  if (whom == Whom::weakest) return fewest(state.polls.parties, rivals);
  return rivals;
}

bool nothing_would_move(const State& state, Step::Kind kind, Parties rivals) {
  if (kind == Step::Kind::rival_misses) return false;
  if (kind == Step::Kind::take_money)
    return rivals.where([&](Party rival) { return state.leaders[rival].money > 0; }).empty();
  const Parties losers = kind == Step::Kind::gain ? rivals : Parties{state.mover};
  return state.polls.undecided == 0 &&
         losers.where([&](Party party) { return state.polls[party] > 0; }).empty();
}

SmallSet<int> affordable_options(const State& state, const Script::Line& line) {
  return SmallSet<int>::first(static_cast<int>(line.prices.size())).where([&](int option) {
    return line.prices[static_cast<std::size_t>(option)] <= std::max(state.moving_leader().money, 0);
  });
}

void add_down_to_zero(int& stock, int amount) { stock = std::max(stock + amount, 0); }

}  // namespace

void Campaign::reach_for_deck(State& state) const {
  if (state.deck.size() == 0) {
    if (stuck_at(state, Ruling::empty_deck)) return;
    state.deck.reshuffle();
  }
  if (state.deck.size() == 0) {
    end_turn(state);  // Every card is on somebody's payroll.
    return;
  }
  state.phase = Phase::card_draw;
  state.prompt = {Prompt::Kind::chance, {}, state.deck.candidates()};
}

void Campaign::draw(State& state, CardId card) const {
  state.deck.draw(card);
  state.card = card;
  state.holding = true;
  const Card& drawn = card_in_hand(state);
  const Leader& leader = state.moving_leader();
  if (drawn.kind != Card::Kind::staff) {
    const bool vetted = drawn.kind == Card::Kind::bozo && leader.traits.has(Trait::bozo_immune);
    run_event(state, vetted ? Script::kEnd : script_.first_line(card));
  } else if (leader.money >= drawn.salary) {
    state.ask(Phase::hire, state.mover, 2);
  } else {
    settle_staff(state, false);
  }
}

void Campaign::settle_staff(State& state, bool hired) const {
  if (hired) {
    Leader& leader = state.moving_leader();
    leader.money -= card_in_hand(state).salary;
    leader.staff.set(static_cast<std::size_t>(state.card));
    for (const TraitChange change : card_in_hand(state).traits) leader.traits.change(change);
  } else {
    state.deck.discard(state.card);
  }
  state.holding = false;
  end_turn(state);
}

/// Runs the event in hand from `line` until it needs a move or is done.
void Campaign::run_event(State& state, int line) const {
  while (line != Script::kEnd) {
    state.line = line;
    const Script::Line& step = script_[line];
    if (!run_line(state, step)) return;
    line = step.kind == Step::Kind::when ? step.jumps[holds(state, step.condition) ? 0 : 1] : step.next;
  }
  state.deck.put_under(state.card);
  state.holding = false;
  if (std::exchange(state.draws_again, false)) {
    reach_for_deck(state);
  } else {
    end_turn(state);
  }
}

/// Returns false when the event cannot go on without a move.
bool Campaign::run_line(State& state, const Script::Line& line) const {
  Leader& leader = state.moving_leader();
  switch (line.kind) {
    case Step::Kind::gain:
    case Step::Kind::lose:
    case Step::Kind::take_money:
    case Step::Kind::rival_misses: return find_other_side(state, line);
    case Step::Kind::draw: state.draws_again = true; break;
    case Step::Kind::money: add_down_to_zero(leader.money, line.amount); break;
    case Step::Kind::pay: leader.money -= line.amount; break;
    case Step::Kind::waffle: add_down_to_zero(state.waffle[state.mover], line.amount); break;
    case Step::Kind::oil: move_oil(state, line.amount); break;
    case Step::Kind::miss: leader.missed_turns += line.amount; break;
    case Step::Kind::move: move_pawn(state, line.amount); break;
    case Step::Kind::lake: fall_into_lake(state, state.mover); return state.phase != Phase::stuck;
    case Step::Kind::roll: state.await_roll(Phase::card_table_roll); return false;
    case Step::Kind::choose: state.offer(Phase::card_option, affordable_options(state, line)); return false;
    case Step::Kind::when: break;
  }
  return true;
}

bool Campaign::find_other_side(State& state, const Script::Line& line) const {
  if (line.whom == Whom::undecided) {
    deal_with(state, line, Bloc::undecided);
    return true;
  }
  const Parties rivals = candidates_for(state, line.whom);
  if (line.whom == Whom::each || rivals.single() || nothing_would_move(state, line.kind, rivals)) {
    for (const Party rival : rivals) deal_with(state, line, bloc(rival));
    return true;
  }
  if (line.whom == Whom::chosen) {
    state.offer(Phase::card_target, rivals);
  } else {
    state.eligible = rivals;
    state.await_roll(Phase::card_rival_roll);
  }
  return false;
}

void Campaign::deal_with(State& state, const Script::Line& line, Bloc other) const {
  if (line.kind == Step::Kind::gain) {
    transfer(state, bloc(state.mover), other, line.amount);
  } else if (line.kind == Step::Kind::lose) {
    transfer(state, other, bloc(state.mover), line.amount);
  } else if (other == Bloc::undecided) {
    return;  // They have no turns and no money, and a card that says so is refused.
  } else if (line.kind == Step::Kind::rival_misses) {
    state.leaders[as_party(other)].missed_turns += line.amount;
  } else {
    int& purse = state.leaders[as_party(other)].money;
    const int coins = std::clamp(purse, 0, line.amount);
    purse -= coins;
    state.moving_leader().money += coins;
  }
}

void Campaign::resume_with(State& state, Bloc other) const {
  const Script::Line& line = script_[state.line];
  deal_with(state, line, other);
  run_event(state, line.next);
}

void Campaign::move_pawn(State& state, int spaces) const {
  if (rules_.quick.is_on) return;
  int& space = state.moving_leader().space;
  space = std::clamp(space + spaces, state.debate_held ? board_.debate : 0, next_stop(state));
}

bool Campaign::holds(const State& state, const Condition& condition) const {
  switch (condition.kind) {
    case Condition::Kind::party: return condition.parties.has(state.mover);
    case Condition::Kind::incumbent: return state.mover == state.incumbent;
    case Condition::Kind::first: return most(state.polls.parties).has(state.mover);
    case Condition::Kind::last: return fewest(state.polls.parties).has(state.mover);
    case Condition::Kind::oil_bust: return rules_.oil.is_bust(state.oil);
    case Condition::Kind::oil_boom: return rules_.oil.is_boom(state.oil);
    case Condition::Kind::money: return state.moving_leader().money >= condition.coins;
  }
  return false;
}

}  // namespace hustings::alberta
