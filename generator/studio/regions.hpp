// What is where on a side, and what made it.

#pragma once

#include "generator/studio/part_view.hpp"

namespace hustings {

/// `regions`, back to front, with the `places` and `messages` that they refer to by number.
Record regions_json(const Frame& side, const PartView& view);

/// "stale", "missing", or empty if a message needs nothing from a translator.
std::string translation_status(const Message& message, const PartView& view);
/// Of all that some sides print. "stale" comes before "missing".
std::string translation_status(const std::vector<PartView::Side>& sides, const PartView& view);

/// Whether a template's element or a text on these sides is at this place.
bool is_made_from(const std::vector<PartView::Side>& sides, const Location& where);

}  // namespace hustings
