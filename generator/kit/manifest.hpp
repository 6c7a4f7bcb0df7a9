// Reading kit.yaml.

#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// The keys of the file, of a part, and of one of a part's `pieces`.
Names manifest_keys();
Names part_keys();
Names piece_keys();
inline Names stock_names() { return {"paper", "card"}; }

/// Reads kit.yaml into the kit's title, language and parts. `overrides` are for all its decks in files.
void read_manifest(const Node& file, const DeckOptions& overrides, Kit& kit, Diagnostics& diagnostics);

}  // namespace hustings
