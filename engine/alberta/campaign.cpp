#include "engine/alberta/campaign.hpp"

#include <utility>

namespace hustings::alberta {

Campaign::Campaign(Rules rules, Board board, std::vector<Card> cards)
    : rules_(std::move(rules)), board_(std::move(board)), cards_(std::move(cards)), script_(cards_) {}

Move Campaign::move(const State& state, int index) {
  switch (state.phase) {
    case Phase::card_draw: return Move::draw(state.deck.candidate(index));
    case Phase::pace: return Move::travel(state.options[index]);
    case Phase::action: return {Move::Kind::act, state.options[index]};
    case Phase::dogwhistle_target:
    case Phase::ad_target:
    case Phase::oppo_target:
    case Phase::card_target: return {Move::Kind::name, state.options[index]};
    case Phase::ad_spend: return Move::spend(index + 1);
    case Phase::prayer: return Move::pray(static_cast<Prayer>(index));
    case Phase::card_option: return Move::pick(state.options[index]);
    case Phase::hire:
    case Phase::coalition: return index == 0 ? Move::accept() : Move::decline();
    case Phase::courtship:
      return index < state.options.size() ? Move{Move::Kind::name, state.options[index]} : Move::decline();
    default: return Move::roll(Die(index + 1));
  }
}

void Campaign::apply(State& state, Move move) const {
  const auto named = static_cast<Bloc>(move.value);
  const auto jump = [&](int branch) {
    run_event(state, script_[state.line].jumps[static_cast<std::size_t>(branch)]);
  };
  switch (state.phase) {
    case Phase::poll_roll: rank_party(state, Die(move.value)); break;
    case Phase::incumbent_roll: name_incumbent(state, Die(move.value)); break;
    case Phase::movement_roll: travel(state, Die(move.value)); break;
    case Phase::second_movement_roll: offer_paces(state, Die(move.value)); break;
    case Phase::pace: lead_tour(state, move.value); break;
    case Phase::action: act(state, static_cast<Action>(move.value)); break;
    case Phase::doorknock_roll: doorknock(state, Die(move.value)); break;
    case Phase::dogwhistle_target: dogwhistle(state, named); break;
    case Phase::ad_target:
      state.target = as_party(named);
      state.ask(Phase::ad_spend, state.mover, ad_budget(state, state.target));
      break;
    case Phase::ad_spend: advertise(state, move.value); break;
    case Phase::oppo_target:
      state.target = as_party(named);
      state.await_roll(Phase::oppo_roll);
      break;
    case Phase::oppo_roll: dig_for_dirt(state, Die(move.value)); break;
    case Phase::prayer: pray(state, static_cast<Prayer>(move.value)); break;
    case Phase::card_draw: draw(state, static_cast<CardId>(move.value)); break;
    case Phase::hire: settle_staff(state, move == Move::accept()); break;
    case Phase::card_table_roll: jump(move.value - 1); break;
    case Phase::card_option: jump(move.value); break;
    case Phase::card_target: resume_with(state, named); break;
    case Phase::card_rival_roll:
      if (const Bloc shown = shown_by(Die(move.value)); state.eligible.has(as_party(shown))) {
        resume_with(state, shown);
      }
      break;
    case Phase::debate_roll: debate(state, Die(move.value)); break;
    case Phase::count_roll:
      ElectionNight(rules_).roll(state.count, Die(move.value));
      follow_count(state);
      break;
    case Phase::courtship: court(state, move); break;
    case Phase::coalition:
      state.finish(move == Move::accept() ? Parties{state.count.leader, state.target} : Parties{});
      break;
    case Phase::over:
    case Phase::stuck: break;
  }
}

Outcome Campaign::outcome(const State& state) {
  Outcome outcome;
  for (const Party party : most(state.count.seats)) outcome.first.add(player(party));
  for (const Party party : state.winners) outcome.winners.add(player(party));
  return outcome;
}

int Campaign::moment(const State& state) {
  switch (state.phase) {
    case Phase::poll_roll:
    case Phase::incumbent_roll: return -1;
    case Phase::debate_roll: return -2;
    case Phase::count_roll: return -3;
    case Phase::courtship:
    case Phase::coalition: return -4;
    default: return state.rounds * kPartyCount + static_cast<int>(state.mover);
  }
}

bool Campaign::stuck_at(State& state, Ruling gap) const {
  if (reading(gap) == Reading::none) state.get_stuck(gap);
  return reading(gap) == Reading::none;
}

}  // namespace hustings::alberta
