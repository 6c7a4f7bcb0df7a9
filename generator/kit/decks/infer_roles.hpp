// Guessing what a sheet's columns are for.

#pragma once

#include "generator/kit/decks/deck_options.hpp"
#include "generator/kit/decks/table.hpp"

namespace hustings {

/// Finds what the columns with no role yet are for, from their headers and their cells, and how the default
/// card shows those that keep none. A role that one of the `choices` is about is left as the user has it.
void infer_roles(DeckTable& table, const std::vector<ColumnChoice>& choices,
                 const CellConventions& conventions);

}  // namespace hustings
