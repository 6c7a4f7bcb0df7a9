// Checking a script by playing it, and by exploring it whole if it is small enough.

#pragma once

#include <set>

#include "generator/games/script/referee_file.hpp"
#include "generator/rules/play_checks.hpp"

namespace hustings::script {

/// One for each number of players, or for some of them if there are many.
std::vector<Variant<ScriptGame>> variants_of(const Data& data, std::optional<std::size_t> ruling,
                                             const Say& say);

void check_script(const Data& data, const RefereeFile* referee, const PlayChecks<ScriptGame>& checks,
                  const CheckRequest& request, Findings& findings);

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

/// Adds the notes on what never came up, and the check of what the script says.
void check_coverage(const Data& data, const RefereeFile* referee, const OptionsSeen& seen,
                    const CheckRequest& request, Findings& findings);

}  // namespace hustings::script
