// What must be true of every state, whatever was played.

#include <algorithm>

#include "engine/alberta/campaign.hpp"

namespace hustings::alberta {
namespace {

bool any_negative(const PerParty<int>& counts) {
  return std::ranges::any_of(counts, [](int count) { return count < 0; });
}

std::size_t cards_in_play(const State& state) {
  auto cards = static_cast<std::size_t>(state.deck.size()) + static_cast<std::size_t>(state.deck.discards());
  for (const Leader& leader : state.leaders) cards += leader.staff.count();
  return cards + (state.holding ? 1 : 0);
}

}  // namespace

std::string_view Campaign::broken_invariant(const State& state) const {
  const bool polls_are_set = state.phase != Phase::poll_roll && state.phase != Phase::stuck;
  if (polls_are_set && total(state.polls.parties) + state.polls.undecided != kEveryone)
    return "support-total";
  if (any_negative(state.polls.parties) || state.polls.undecided < 0 || any_negative(state.count.vote)) {
    return "support-negative";
  }
  if (std::ranges::any_of(state.leaders, [](const Leader& leader) { return leader.money < 0; })) {
    return "money-negative";
  }
  if (any_negative(state.waffle)) return "waffle-negative";
  if (any_negative(state.count.seats)) return "seats-negative";
  if (state.oil < rules_.oil.min || state.oil > rules_.oil.max) return "oil-on-gauge";
  if (cards_in_play(state) != cards_.size()) return "cards-conserved";
  if (state.prompt.open() && state.prompt.choices < 1) return "legal-move";
  if (state.count.stage == Count::Stage::done && total(state.count.seats) != rules_.seats.total) {
    return "seats-add-up";
  }
  return {};
}

}  // namespace hustings::alberta
