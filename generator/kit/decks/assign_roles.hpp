// The roles that need no guessing.

#pragma once

#include "generator/kit/decks/deck_options.hpp"
#include "generator/kit/decks/table.hpp"

namespace hustings {

/// Gives the columns the roles that their very names give them, and those that the user has chosen.
/// A choice of a header that the table lacks is passed over.
void assign_known_roles(DeckTable& table, const std::vector<ColumnChoice>& choices);

/// Whether a choice names this column, in any case and with any separators.
bool names_column(const ColumnChoice& choice, const Column& column);
/// Whether it says that no column has its role, if no column has such a header.
bool is_for_no_column(const ColumnChoice& choice);

}  // namespace hustings
