// Columns that hold another column in another language.

#pragma once

#include "generator/kit/decks/table.hpp"

namespace hustings {

/// Finds those such as `text_fr`, `title (de)` and `Name [es]` among the columns that have no role yet, and
/// leaves them off the card. Each needs a column of words to translate: `text`, or `text_en` in an English
/// deck.
void assign_language_columns(DeckTable& table, const std::string& deck_language);

}  // namespace hustings
