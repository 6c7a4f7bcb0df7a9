// Alberta's referee sheet.

#pragma once

#include <optional>

#include "engine/alberta/referee.hpp"
#include "generator/games/alberta/data.hpp"
#include "generator/rules/referee_sheet.hpp"

namespace hustings::alberta {

/// A kit's referee.yaml.
struct RefereeFile {
  RefereeSheet sheet;
  CampaignReferee referee;
  PerLevel<Handicap> levels;
  Node example;
  Record values;  ///< The characters, tables and tie-breaks, as they are printed.
};

/// Nothing if the kit has no such file.
std::optional<RefereeFile> read_referee(const GameFiles& files, const Data& data);

/// The bot's turn that the file sets up, as the engine plays it.
Value worked_turn(const RefereeFile& file, const Data& data, Diagnostics& diagnostics);

}  // namespace hustings::alberta
