// Laying out one piece by itself, as a preview does.

#pragma once

#include "generator/pipeline/part_context.hpp"

namespace hustings {

struct PieceRequest {
  std::string part;
  std::size_t piece = 0;                       ///< Its place among the part's.
  std::shared_ptr<const Language> language{};  ///< Null for the kit's own.
  Paper paper = kPapers.front();
  PrintOptions options{};  ///< `cards` picks from a deck.
};

/// The pages of one piece, before they meet the paper. A deck gives each design's front, and then its back if
/// it has one. No other piece is laid out. Throws after recording all that is wrong with it.
std::vector<FramePtr> lay_out_piece(const Kit& kit, const Workspace& workspace, const PieceRequest& request,
                                    Diagnostics& diagnostics);

}  // namespace hustings
