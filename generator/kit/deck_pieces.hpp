// Adding a deck to a kit, with the piece that prints it.

#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// The template of a deck that names none: the default card, unless the kit has a `deck/card` of its own.
std::string usual_front(const Kit& kit);

/// Adds a deck to the kit, whose templates then have it as `decks.NAME`. Returns the piece that prints it.
Piece add_deck(DeckFile deck, Kit& kit, const Location& where);
/// A piece that prints one of the kit's decks on the usual templates.
Piece piece_for(const std::shared_ptr<const DeckFile>& deck, const Kit& kit, const Location& where);

/// What a deck of this kit is read with, but for its name.
DeckContext deck_context(const Kit& kit, bool has_default_front);

/// Offers `totals`, once the kit's parts are known. A card that no part prints is not counted.
void add_totals(Kit& kit);

/// An id for a sheet's part, which no other part has or can be asked for by.
std::string part_id_for(const std::string& sheet, const Kit& kit);

/// Whether some Lua has `decks.NAME` or `decks["NAME"]`.
bool names_deck(std::string_view lua, const std::string& name);

}  // namespace hustings
