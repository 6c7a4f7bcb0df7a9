// Superdelegate's referee sheet.

#pragma once

#include <optional>

#include "engine/superdelegate/voters.hpp"
#include "generator/games/superdelegate/data.hpp"
#include "generator/rules/referee_sheet.hpp"

namespace hustings::superdelegate {

/// A kit's referee.yaml.
struct RefereeFile {
  RefereeSheet sheet;
  PerLevel<int> points;  ///< Added to each bot's score.
  Node example;
  List bots;  ///< As they are printed.
  PerLevel<int> points_with_stakes{};

  /// One person and each of the bots.
  int players() const { return static_cast<int>(bots.size()) + 1; }
};

std::vector<FactSpec> fact_specs(const Rules& rules);
/// Any bot's, without its words.
TableSpec table_spec(bool has_stakes);

/// Nothing if the kit has no such file.
std::optional<RefereeFile> read_referee(const GameFiles& files, const Rules& rules);

/// The bots' ballots in the position that the file gives.
Value worked_turn(const RefereeFile& file, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::superdelegate
