// Writing a scene as PDF operators.

#pragma once

#include <string>
#include <vector>

#include "generator/render/pdf/resources.hpp"
#include "generator/render/pdf/shading.hpp"

namespace hustings {

/// Drawing in PDF's own operators, ready to go into any document.
struct PdfContent {
  std::string stream{};                                        ///< Packed.
  std::vector<std::pair<const PdfFont*, GlyphTexts>> fonts{};  ///< It calls them /F0, /F1 and so on.
  std::vector<const PdfPicture*> pictures{};                   ///< Likewise /X0.
  std::vector<double> opacities{};                             ///< /G0.
  std::vector<PdfShading> shadings{};                          ///< /S0, and /M0 for the mask of its alpha.
  std::vector<PdfContent> groups{};                            ///< /T0: those that are faded as a whole.
  Rect bounds{};                                               ///< Of a group, with y upwards.
};

/// Any thread can make one.
struct PdfPage {
  Size size;
  Length bleed;
  PdfContent content{};
};

PdfPage draw_pdf_page(const Frame& page, PdfResources& resources);

}  // namespace hustings
