// Checking a script by playing it, and by exploring it whole if it is small enough.

#pragma once

#include "generator/games/script/referee_file.hpp"
#include "generator/rules/play_checks.hpp"

namespace hustings::script {

/// One for each number of players, or for some of them if there are many.
std::vector<Variant<ScriptGame>> variants_of(const Data& data, std::optional<std::size_t> ruling,
                                             const Say& say);

void check_script(const Data& data, const RefereeFile* referee, const PlayChecks<ScriptGame>& checks,
                  const CheckRequest& request, Findings& findings);

}  // namespace hustings::script
