// The parts that every kit has on request.

#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// Adds the parts that any kit can have on request, where it has none of that id: `booklet` and
/// `large-print` from the part `rules` or `rulebook`, `tuck-box` and `proof` from its decks, and
/// `calibration`.
void add_extra_parts(Kit& kit);

/// What a kit needs to get such a part, or null if there is none of that id.
const char* source_of_extra_part(const std::string& id);

}  // namespace hustings
