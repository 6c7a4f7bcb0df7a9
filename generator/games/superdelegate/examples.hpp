// Playing Superdelegate's worked examples.

#pragma once

#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

/// Plays one position of examples.yaml, and returns what happened.
Value play_example(const Node& example, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::superdelegate
