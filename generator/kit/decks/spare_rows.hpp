// Telling cards from the other rows of a sheet.

#pragma once

#include "generator/kit/decks/table.hpp"

namespace hustings {

/// Takes out the rows that are no cards, and says which they were: totals, the header over again, and rows
/// that were numbered or filled in ahead.
void drop_spare_rows(DeckTable& table);

}  // namespace hustings
