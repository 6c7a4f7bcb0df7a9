// Finding by trial how much room a page has for its texts.

#pragma once

#include "generator/layout/arranger.hpp"

namespace hustings {

/// Tells `resources.printed` how long each message that `arranger` has laid out could be in the language of
/// `resources`. Texts that take from the same room are lengthened together, so all can use theirs at once.
/// No box may be taller than `tallest`.
void note_rooms(const Arranger& arranger, Length tallest, const LayoutResources& resources);

}  // namespace hustings
