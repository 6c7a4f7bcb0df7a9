#include "engine/superdelegate/voters.hpp"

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
  return facts;
}

Candidate NominationReferee::backed_by(int answer, const PerCandidate<int>& delegates) {
  const Candidate leader = ahead(delegates).value_or(Candidate::a);
  const std::array backed{Candidate::a, Candidate::b, leader, other(leader)};
  return backed.at(static_cast<std::size_t>(answer));
}

Verdict NominationReferee::decide(const Nomination& game, const State& view, std::optional<Die> roll) const {
  const PerCandidate<int>& delegates = view.race.delegates;
  const Players earlier_bots = Players::first(static_cast<int>(view.prompt.player)).where([&](Player player) {
    return !people_.has(player);
  });
  Verdict verdict{static_cast<std::size_t>(earlier_bots.size()) % tables_.size()};
  verdict.row = first_match(tables_[verdict.table], facts(game.rules(), delegates).items,
                            legal_answers(!ahead(delegates)))
                    .value();
  const DecisionRow& row = tables_[verdict.table][verdict.row];
  if (row.rolls() && !roll) return verdict;
  verdict.choice = static_cast<int>(backed_by(row.answer(roll.value_or(Die(1))), delegates));
  return verdict;
}

int GreedyVoter::choose(const Nomination& game, const State& view, Prompt prompt, Random& random) const {
  PerCandidate<int> twice_expected;
  for (const Candidate candidate : kCandidates) {
    const int delegates = view.race.delegates[candidate];
    twice_expected[candidate] = 2 * delegates + (Die::kSides + 1) * game.rules().dice_for(delegates);
  }
  const auto favourite = ahead(twice_expected);
  return favourite ? static_cast<int>(*favourite) : random.below(prompt.choices);
}

}  // namespace hustings::superdelegate
