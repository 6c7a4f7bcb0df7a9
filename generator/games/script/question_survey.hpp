// A script's questions, and what a table could read to answer each.

#pragma once

#include <set>

#include "engine/learning/sheet.hpp"
#include "generator/games/script/data.hpp"

namespace hustings::script {

/// A measure that a bot can always read for some question, and that needs nothing hidden.
struct Readable {
  Measure measure;
  learning::Scale scale = learning::Scale::amount;
  std::vector<Datum> names{};  ///< The learner knows a name by its place here.

  float number_for(const Datum& value) const;
};

/// One asking of a question, with each value as the learner's number.
struct Asking {
  struct Option {
    int choice = 0;
    std::string text;
    std::vector<float> measures{};
  };

  std::vector<float> facts{};
  std::vector<Option> options{};  ///< In the order that breaks a tie.
};

struct SurveyedQuestion {
  std::string id;
  std::vector<Readable> facts{};     ///< Of the bot.
  std::vector<Readable> measures{};  ///< Of an option.
  std::set<std::string> always_offered{};
  std::vector<Asking> askings{};  ///< A sample.

  /// Nothing, if a fact fails. `order` breaks ties.
  std::optional<Asking> read(const ScriptGame& game, const State& state, const Tables& order) const;
};

/// Plays some games at each table. The questions come in the order in which they were first asked.
std::vector<SurveyedQuestion> survey_questions(const Data& data, std::span<const int> player_counts,
                                               const Run& run);

}  // namespace hustings::script
