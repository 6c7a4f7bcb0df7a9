#pragma once

#include <optional>

#include "engine/superdelegate/voters.hpp"
#include "generator/games/referee_sheet.hpp"
#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

/// A kit's referee.yaml.
struct RefereeFile {
  RefereeSheet sheet;
  PerLevel<int> points;  ///< Added to each bot's score.
  Node example;
  List bots;  ///< As they are printed.

  /// One person and each of the bots.
  int players() const { return static_cast<int>(bots.size()) + 1; }
};

/// Nothing if the kit has no such file.
std::optional<RefereeFile> read_referee(const KitFiles& files, const Rules& rules);

/// The bots' ballots in the position that the file gives.
Value worked_turn(const RefereeFile& file, const Rules& rules, Diagnostics& diagnostics);

/// How often a `greedy` player wins against the bots, at each level.
Value simulate_levels(const RefereeFile& file, Rules rules, int jobs);

}  // namespace hustings::superdelegate
