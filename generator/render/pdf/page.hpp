// Writing a scene as PDF operators.

#pragma once

#include <string>
#include <vector>

#include "generator/render/pdf/resources.hpp"

namespace hustings {

/// A page in PDF's own operators, ready to go into any document. Any thread can make one.
struct PdfPage {
  Size size;
  Length bleed;
  std::string content{};                                       ///< Packed.
  std::vector<std::pair<const PdfFont*, GlyphTexts>> fonts{};  ///< It calls them /F0, /F1 and so on.
  std::vector<const PdfPicture*> pictures{};                   ///< Likewise /X0.
  std::vector<double> strengths{};                             ///< Of faded bitmaps: /G0.
};

PdfPage draw_pdf_page(const Frame& page, PdfResources& resources);

}  // namespace hustings
