#include "engine/superdelegate/voters.hpp"

#include <algorithm>
#include <array>

#include "engine/superdelegate/dice_totals.hpp"

namespace hustings::superdelegate {

EnumArray<Fact, int, kFactCount> NominationReferee::facts(const Rules& rules,
                                                          const PerCandidate<int>& delegates) {
  const Candidate leader = ahead(delegates).value_or(Candidate::a);
  const int in_front = delegates[leader];
  const int behind = delegates[other(leader)];
  EnumArray<Fact, int, kFactCount> facts;
  facts[Fact::lead] = in_front - behind;
  facts[Fact::to_go] = std::max(rules.race.target - in_front, 0);
  facts[Fact::leader_dice] = rules.dice_for(in_front);
  facts[Fact::trailer_dice] = rules.dice_for(behind);
  facts[Fact::trailer_more_dice] = static_cast<int>(facts[Fact::trailer_dice] > facts[Fact::leader_dice]);
  const int extra_dice = facts[Fact::leader_dice] - facts[Fact::trailer_dice];
  facts[Fact::leader_extra_dice] = std::max(extra_dice, 0);
  facts[Fact::trailer_extra_dice] = std::max(-extra_dice, 0);
  return facts;
}

int NominationReferee::choice_for(int answer, const PerCandidate<int>& delegates) {
  const Candidate leader = ahead(delegates).value_or(Candidate::a);
  const std::array backed{Candidate::a, Candidate::b, leader, other(leader), leader, other(leader)};
  const bool stakes = static_cast<Backing>(answer) >= Backing::stake_leader;
  return static_cast<int>(backed.at(static_cast<std::size_t>(answer))) + (stakes ? kCandidates.size() : 0);
}

Answers NominationReferee::legal_answers(bool level, bool can_stake) {
  Backing last = can_stake ? Backing::stake_trailer : Backing::trailer;
  if (level) last = Backing::b;
  return Answers::first(static_cast<int>(last) + 1);
}

Answers NominationReferee::legal_answers(const State& state) {
  return legal_answers(!ahead(state.race.delegates), state.prompt.choices > kCandidates.size());
}

Verdict NominationReferee::decide(const Nomination& game, const State& view, std::optional<Die> roll) const {
  const PerCandidate<int>& delegates = view.race.delegates;
  const Players earlier_bots = Players::first(static_cast<int>(view.prompt.player)).where([&](Player player) {
    return !people_.has(player);
  });
  Verdict verdict{static_cast<std::size_t>(earlier_bots.size()) % tables_.size()};
  verdict.row =
      first_match(tables_[verdict.table], facts(game.rules(), delegates).items, legal_answers(view)).value();
  const DecisionRow& row = tables_[verdict.table][verdict.row];
  if (row.rolls() && !roll) return verdict;
  verdict.choice = choice_for(row.answer(roll.value_or(Die(1))), delegates);
  return verdict;
}

GreedyVoter::GreedyVoter(const Rules& rules) {
  const std::vector<std::vector<double>> totals = chances_of_totals(static_cast<std::size_t>(rules.dice.max));
  for (const std::vector<double>& own : totals) {
    std::vector<double>& chances = chance_to_outroll_.emplace_back();
    for (const std::vector<double>& others : totals) {
      double chance = 0;
      double other_is_lower = 0;
      for (std::size_t total = 0; total < own.size(); ++total) {
        chance += own[total] * other_is_lower;
        if (total < others.size()) other_is_lower += others[total];
      }
      chances.push_back(chance);
    }
  }
}

std::optional<Candidate> GreedyVoter::worth_a_stake(const Rules& rules, const State& view,
                                                    std::optional<Candidate> favourite) const {
  constexpr double kTurnsForGoodOdds = 3;  // About one turn in so many has them.
  const PerCandidate<int>& delegates = view.race.delegates;
  const double to_go = rules.race.target - std::ranges::max(delegates);
  const double turns = std::max(2 * to_go / (rules.dice.max * (Die::kSides + 1)), 1.0);
  const int left = rules.stakes.each - view.stars.stakes[view.prompt.player];
  double best =
      rules.stakes.win * std::max(1 - kTurnsForGoodOdds * (left - 1) / turns, 0.0) * (1 - 1 / turns);
  // A star on the other candidate costs a point or so, and on the last turn far more.
  const int price_of_other =
      rules.points.nominee - rules.points.runner_up + (turns < 1.5 ? rules.points.last_turn : 0);
  std::optional<Candidate> chosen;
  for (const Candidate backed : kCandidates) {
    const auto own = static_cast<std::size_t>(rules.dice_for(delegates[backed]));
    const auto others = static_cast<std::size_t>(rules.dice_for(delegates[other(backed)]));
    const double chance = chance_to_outroll_[own][others];
    double worth = chance * prize_for_stake(rules, backed, delegates) - (1 - chance) * rules.stakes.loss;
    if (favourite == other(backed)) worth -= price_of_other;
    if (worth <= best) continue;
    best = worth;
    chosen = backed;
  }
  return chosen;
}

int GreedyVoter::choose(const Nomination& game, const State& view, Prompt prompt, Random& random) const {
  PerCandidate<int> twice_expected;
  for (const Candidate candidate : kCandidates) {
    const int delegates = view.race.delegates[candidate];
    twice_expected[candidate] = 2 * delegates + (Die::kSides + 1) * game.rules().dice_for(delegates);
  }
  const auto favourite = ahead(twice_expected);
  if (prompt.choices > kCandidates.size()) {
    if (const auto staked = worth_a_stake(game.rules(), view, favourite))
      return kCandidates.size() + static_cast<int>(*staked);
  }
  return favourite ? static_cast<int>(*favourite) : random.below(kCandidates.size());
}

}  // namespace hustings::superdelegate
