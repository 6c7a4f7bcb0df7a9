// Guessing how large a game is, so that one that is far too large is refused at once.

#pragma once

#include <stop_token>

#include "engine/script/game.hpp"

namespace hustings::script {

struct Size {
  double positions = 0;  ///< It errs low.
  double ways_in_step = 0;
  double bytes_in_position = 0;
};

/// From random games, which are the same in every run. The positions are Chao's estimate, from how often the
/// games meet again. The ways are Knuth's, from how unlikely each step was.
Size estimate_size(const ScriptGame& game, const std::stop_token& stop);

}  // namespace hustings::script
