#pragma once

#include <string>
#include <vector>

#include "generator/base/value.hpp"
#include "generator/scene/frame.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {

/// A template laid out with the bundled theme, and flattened so that tests can look at it.
struct Laid {
  struct Text {
    std::size_t page;
    std::string text;
    Rect box;
    Length size;
    std::string font_file;
  };

  std::size_t pages = 0;
  std::vector<FramePtr> frames;
  std::vector<Text> texts;
  /// "x y width height" in whole mm, of each shape and then of each picture.
  Names shapes;
  Names images;
  std::string problems;

  Names words() const;
  /// The run that is exactly `text`.
  const Text& operator[](const std::string& text) const;
};

/// `body` follows the lines that make a page of 100 x 100 mm.
Laid lay(const std::string& body, const Record& values = {});

}  // namespace hustings::test
