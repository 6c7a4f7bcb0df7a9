// A card's bleed and safe zone.

#pragma once

#include "generator/impose/paper.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

/// A card with its art carried on for `kBleed` past each edge, to be clipped by whoever places it. What
/// reaches an edge is mirrored in it, and what the template itself drew beyond the edge lies on top of that.
/// Null if nothing reaches any edge.
FramePtr with_bleed(const FramePtr& card);

/// Without the space above and below them in their line.
Rect letters_of(const TextRun& run);

/// The first words of a card that stand nearer to its edge than its safe margin, if any do.
std::optional<std::string> text_outside_safe_zone(const Frame& card);

}  // namespace hustings
