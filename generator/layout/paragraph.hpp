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
  Length baseline{};
};

/// Which words may be divided, where a dictionary has been asked.
enum class Dividing : std::uint8_t { those_too_long, any };

/// Breaks one paragraph of a text box into lines of at most `width`, where its words allow.
std::vector<Line> set_paragraph(const ShapedText& paragraph, const Box& box, Length size, Length width,
                                const LayoutResources& resources, Dividing dividing = Dividing::any);

}  // namespace hustings
