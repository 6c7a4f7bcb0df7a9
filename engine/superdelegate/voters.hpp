// The ways in which a computer votes in Superdelegate.

#pragma once

#include <vector>

#include "engine/core/referee.hpp"
#include "engine/superdelegate/nomination.hpp"

namespace hustings::superdelegate {

/// What a row may ask about.
enum class Fact : std::uint8_t {
  lead,
  to_go,
  leader_dice,
  trailer_dice,
  trailer_more_dice,
  leader_extra_dice,
  trailer_extra_dice
};
inline constexpr std::size_t kFactCount = 7;

/// What a row may answer.
enum class Backing : std::uint8_t { a, b, leader, trailer, stake_leader, stake_trailer };

/// The sheet's bots. Its tables go to the places that are free, in order, and round again if need be.
class NominationReferee final : public Referee<Nomination> {
 public:
  /// `people` are the places that no bot takes.
  NominationReferee(std::vector<DecisionTable> tables, Players people)
      : tables_(std::move(tables)), people_(people) {}

  Verdict decide(const Nomination& game, const State& view, std::optional<Die> roll) const override;

  static EnumArray<Fact, int, kFactCount> facts(const Rules& rules, const PerCandidate<int>& delegates);
  /// The index of the move that an answer makes.
  static int choice_for(int answer, const PerCandidate<int>& delegates);
  /// There is no leader or trailer while the candidates are level.
  static Answers legal_answers(bool level, bool can_stake);
  static Answers legal_answers(const State& state);

 private:
  std::vector<DecisionTable> tables_;
  Players people_;
};

/// Backs whoever should lead after this turn's dice. It keeps its stakes for the best odds, and settles for
/// worse as the race runs out.
class GreedyVoter final : public Policy<Nomination> {
 public:
  explicit GreedyVoter(const Rules& rules);

  int choose(const Nomination& game, const State& view, Prompt prompt, Random& random) const override;

 private:
  std::optional<Candidate> worth_a_stake(const Rules& rules, const State& view,
                                         std::optional<Candidate> favourite) const;

  std::vector<std::vector<double>> chance_to_outroll_;  // By one's own dice, then the other's.
};

}  // namespace hustings::superdelegate
