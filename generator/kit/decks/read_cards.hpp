// A table's rows as cards.

#pragma once

#include "generator/kit/decks/deck_file.hpp"

namespace hustings {

/// Makes a card of each row, and a message of each cell. A row with a fault is recorded, and read as well as
/// it can be.
DeckFile read_cards(const DeckTable& table, const std::string& name, const DeckOptions& options,
                    const DeckContext& context, Catalogue& catalogue, Diagnostics& diagnostics);

/// The id of each row's card. A row with no copies gets the one that it would have.
Names ids_of_rows(const DeckTable& table, const DeckContext& context);

}  // namespace hustings
