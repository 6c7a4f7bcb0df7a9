// Playing Alberta's worked examples.

#pragma once

#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {

/// Plays one position of examples.yaml, and returns what happened.
Value play_example(const Node& example, const Campaign& campaign, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::alberta
