// Reading kit.yaml.

#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// Reads kit.yaml into the kit's title, language and parts. `overrides` are for all its decks in files.
void read_manifest(const Node& file, const DeckOptions& overrides, Kit& kit, Diagnostics& diagnostics);

}  // namespace hustings
