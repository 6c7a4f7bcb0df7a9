// The parts that a kit with a script gets without asking.

#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

bool has_script(const Kit& kit);

/// Reads each deck file beside the script that the script names and no part prints. In a kit that lists its
/// parts, such a deck's part is optional.
void add_decks_of_script(Kit& kit, const DeckOptions& options, Diagnostics& diagnostics);

/// Adds `referee` if the kit has a referee.yaml and no part for it, and `rules` if it has a rulebook.md and
/// lists no parts. Its texts must have been read.
void add_parts_of_script(Kit& kit, bool lists_parts);

}  // namespace hustings
