// What came up in a script's games, and what that shows.

#pragma once

#include <set>

#include "generator/games/script/referee_file.hpp"

namespace hustings::script {

/// The options that came up, by question, and the items that were drawn, under no question.
struct OptionsSeen {
  std::map<std::string, std::set<std::string>> by_question;

  void see(const ScriptGame& /*game*/, const State& /*state*/, const Move& move) {
    if (move.kind != Request::Kind::roll) by_question[move.question].insert(move.option);
  }
  void end_game(const ScriptGame& /*game*/, const State& /*state*/) {}
  OptionsSeen& operator+=(const OptionsSeen& other);
  bool has(const std::string& option) const;
};

/// What some slower games showed, in which each line and saying is noted.
struct Survey {
  LinesRun lines;
  std::map<std::pair<std::string, Line>, Saying> sayings;  ///< The first from each place.
  std::set<std::pair<std::size_t, std::size_t>> rows;
  std::map<const Measure*, bool>
      measures;  ///< Those that were read, and whether they were ever more than blank.
  std::int64_t games = 0;

  Survey& operator+=(const Survey& other) {
    for (const auto& [line, has_run] : other.lines) lines[line] = lines[line] || has_run;
    sayings.insert(other.sayings.begin(), other.sayings.end());
    rows.insert(other.rows.begin(), other.rows.end());
    for (const auto& [measure, has_value] : other.measures)
      measures[measure] = measures[measure] || has_value;
    games += other.games;
    return *this;
  }
};

/// Plays a few hundred of the run's games.
Survey survey_games(const Data& data, const Run& run);

/// Adds the notes on what never came up.
void add_coverage_notes(const Data& data, const RefereeFile* referee, const Survey& survey,
                        const OptionsSeen& seen, Findings& findings);

/// Adds `messages-said`, and gives `referee-tables` its warnings. `findings` must have that, if there are
/// tables.
void check_names(const Data& data, const RefereeFile* referee, const Survey& survey, const OptionsSeen& seen,
                 const Say& say, Findings& findings);

}  // namespace hustings::script
