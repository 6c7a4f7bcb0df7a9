// The different cards of a deck, and choosing among them.

#pragma once

#include <string>
#include <vector>

#include "generator/pipeline/part_context.hpp"

namespace hustings {

/// All the copies of one card.
struct Design {
  Value values;
  std::string id;
  int number = 0;
  std::size_t copies = 0;

  /// None if it has no title.
  Value title() const;
};

/// Those that the piece selects, and of those the ones that the options pick, or `whole`.
std::vector<Design> designs_of(const Piece& piece, const PartContext& part_context, bool whole);

/// Throws if `--cards` names something that no deck of these parts has.
void require_picks(const BuildContext& context, const std::vector<const Part*>& parts);

}  // namespace hustings
