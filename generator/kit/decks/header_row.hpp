// Finding the header of a deck's sheet.

#pragma once

#include "generator/formats/sheets/spreadsheet.hpp"
#include "generator/kit/decks/deck_options.hpp"

namespace hustings {

/// The row that names a deck's columns. `known` are headers that the user has named.
HeaderPlace find_deck_header(const std::vector<Row>& rows, const std::vector<ColumnChoice>& known);

}  // namespace hustings
