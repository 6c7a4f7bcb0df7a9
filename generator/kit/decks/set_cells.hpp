// Applying --set to a deck's cells.

#pragma once

#include "generator/kit/data_files.hpp"
#include "generator/kit/decks/table.hpp"

namespace hustings {

/// `table` was made from `sheet`, and `ids` are its rows'. Says whether a cell of `sheet` has changed.
bool set_cells(Spreadsheet& sheet, const DeckTable& table, const Names& ids,
               const std::filesystem::path& file, DataFiles& data);

}  // namespace hustings
