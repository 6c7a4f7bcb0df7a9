// Filling lines with words.

#pragma once

#include <vector>

#include "generator/layout/resources.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

struct ShapedText;

/// A line of type. Its frame is as wide as its words, and its capitals are centred in its height.
struct Line {
  Frame frame;
  bool right_to_left = false;
};

/// Breaks one paragraph of a text box into lines of at most `width`, where its words allow.
std::vector<Line> set_paragraph(const ShapedText& paragraph, const Box& box, Length size, Length width,
                                const LayoutResources& resources);

}  // namespace hustings
