// The ways to pick an option that a learned row may use.

#pragma once

#include "generator/games/script/question_survey.hpp"

namespace hustings::script {

/// A `Pick`, with a question's measures by their places. With nothing in it, it is `any`.
struct PossiblePick {
  struct Ranking {
    std::size_t measure = 0;
    bool wants_most = true;
  };

  std::optional<std::string> option{};
  std::optional<learning::Test> where{};
  std::vector<Ranking> preferences{};

  /// The choice that it makes, if some option will do.
  std::optional<int> choice_in(const Asking& asking) const;
  /// How many things a person must look at.
  int effort() const;
};

/// The simplest first. No two choose alike in all of the question's askings.
std::vector<PossiblePick> possible_picks(const SurveyedQuestion& question);

}  // namespace hustings::script
