// The figures on a table, as people give them. A party goes by its id, code or name.

#pragma once

#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {

int read_price(const Node& node, const Rules::Oil& oil);
/// The polls as a table reports them. The undecided are whatever the parties leave.
PerParty<int> read_polls(const Node& map, const Data& data, Diagnostics& diagnostics);
/// Reads `polls`, `waffle` and `incumbent`, and throws if anything is wrong so far.
FinalTable read_final_table(const Fields& fields, int oil, const Data& data, Diagnostics& diagnostics);

/// Gives what a file for `score` would hold.
Node ask_for_final_table(const Dialogue& dialogue, const Data& data);

}  // namespace hustings::alberta
