// The cut of a piece that is no plain rectangle, with its bleed and its safe zone.

#pragma once

#include <optional>
#include <string>

#include "generator/base/area.hpp"
#include "generator/formats/cut_shape.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

/// One side's.
class CutOutline {
 public:
  CutOutline(const CutShape& shape, Size size);

  const Path& line() const { return line_; }
  /// The line moved outwards, or inwards by a negative length.
  Path grown(Length by) const;

  /// What a side paints at its cut, carried outwards, and nothing else. Null if there is none.
  FramePtr bleed_of(const Frame& side) const;
  /// A side on its bleed, up to the edge of that.
  FramePtr on_bleed(const FramePtr& side, const FramePtr& bleed) const;

  /// The first words that are nearer to the cut than the safe margin, or that it goes through, if any.
  std::optional<std::string> text_outside_safe_zone(const Frame& side) const;
  std::optional<std::string> text_past_cut(const Frame& side) const;

 private:
  bool is_ellipse_;
  Size size_;
  Path line_;
  Area area_;
  Area safe_;
  Area clear_of_cut_;
  Path outer_line_;  // The edge of the bleed.
  Path inner_line_;
};

/// Whether a square page is filled by a disc, and has nothing outside it.
bool is_drawn_round(const Frame& page);

}  // namespace hustings
