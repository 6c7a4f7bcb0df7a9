// The referee sheets that can be learned for a script.

#pragma once

#include "generator/games/script/data.hpp"
#include "generator/rules/sheet_space.hpp"

namespace hustings::script {

/// It plays `survey` to find the questions. The data must outlive the result.
std::unique_ptr<const SheetSpace<ScriptGame>> sheet_space(const Data& data,
                                                          std::span<const int> player_counts,
                                                          const Run& survey);

}  // namespace hustings::script
