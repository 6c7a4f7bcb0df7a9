// A part's cards, pages or sheets, as the page gets them.

#pragma once

#include "generator/studio/part_view.hpp"

namespace hustings {

/// Each one's name and words. No card is laid out for this, so it is quick for a large deck.
List entries_json(const PartView& view);

/// Lays one out: the hash and size of each side, its problems, and whether it needs a translator.
Record face_json(const PartView& view, std::size_t entry);

/// An error leaves none, and is recorded in `log`.
std::vector<PartView::Side> sides_of(const PartView& view, std::size_t entry, LayoutLog& log);

}  // namespace hustings
