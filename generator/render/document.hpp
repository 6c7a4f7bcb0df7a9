#pragma once

#include <string>
#include <vector>

#include "generator/layout/frame.hpp"

namespace hustings {

/// The printed sides of one part. Its links lead to its own targets first, and then to sections by id.
struct Section {
  std::string id;
  std::string title;
  std::vector<FramePtr> pages;
};

/// All that goes into one PDF. With several sections, each has a bookmark that holds its own.
struct Document {
  std::string title;
  std::string language;
  bool two_sided = false;
  std::vector<Section> sections;
};

/// The document as a PDF. The same document gives the same bytes.
std::string render_pdf(const Document& document, Diagnostics& diagnostics);

}  // namespace hustings
