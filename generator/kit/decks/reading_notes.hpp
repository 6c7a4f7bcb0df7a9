// Telling the user how a sheet was read.

#pragma once

#include "generator/base/value.hpp"
#include "generator/kit/decks/table.hpp"
#include "generator/l10n/cell_conventions.hpp"

namespace hustings {

/// One note of all that was assumed or passed over in reading a table, if anything was.
void note_reading(const DeckTable& table, bool has_default_front, Diagnostics& diagnostics);
/// The part of that which is about roles, for a template that turns out to import the default card.
void note_roles(const std::string& file, const std::vector<Column>& columns, Diagnostics& diagnostics);

/// Notes the cells that seem to be written in a convention which is not switched on.
void note_unread_markup(const DeckTable& table, const CellConventions& conventions, const Value& numbers,
                        Diagnostics& diagnostics);

}  // namespace hustings
