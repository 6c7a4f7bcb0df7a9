// The ways in which a computer votes in Superdelegate.

#pragma once

#include <vector>

#include "engine/core/referee.hpp"
#include "engine/superdelegate/nomination.hpp"

namespace hustings::superdelegate {

/// What a row may ask about.
enum class Fact : std::uint8_t { lead, to_go, leader_dice, trailer_dice, trailer_more_dice };
inline constexpr std::size_t kFactCount = 5;

/// The sheet's bots. Its tables go to the places that are free, in order, and round again if need be.
class NominationReferee final : public Referee<Nomination> {
 public:
  /// `people` are the places that no bot takes.
  NominationReferee(std::vector<DecisionTable> tables, Players people)
      : tables_(std::move(tables)), people_(people) {}

  Verdict decide(const Nomination& game, const State& view, std::optional<Die> roll) const override;

  static EnumArray<Fact, int, kFactCount> facts(const Rules& rules, const PerCandidate<int>& delegates);
  static Candidate backed_by(int answer, const PerCandidate<int>& delegates);
  /// A, B, the leader and the trailer. There is no leader or trailer while the candidates are level.
  static Answers legal_answers(bool level) { return Answers::first(level ? 2 : 4); }

 private:
  std::vector<DecisionTable> tables_;
  Players people_;
};

/// Backs whoever should lead after this turn's dice.
class GreedyVoter final : public Policy<Nomination> {
 public:
  int choose(const Nomination& game, const State& view, Prompt prompt, Random& random) const override;
};

}  // namespace hustings::superdelegate
