#pragma once

#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {

/// Plays the positions of examples.yaml, and returns what happened in each, by its key.
Record play_examples(const Node& file, const Campaign& campaign, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::alberta
