// Writing a scene as PDF operators.

#pragma once

#include <string>
#include <vector>

#include "generator/render/pdf/marks.hpp"
#include "generator/render/pdf/resources.hpp"
#include "generator/render/pdf/shading.hpp"

namespace hustings {

/// Drawing in PDF's own operators, ready to go into any document.
struct PdfContent {
  std::string stream{};                                     ///< Packed.
  std::vector<std::pair<const PdfFont*, FontUse>> fonts{};  ///< It calls them by `font_name`.
  std::set<char16_t> blanks{};                              ///< Those of its text layers, whose font is /B.
  std::vector<const PdfPicture*> pictures{};                ///< It calls them /X0, /X1 and so on.
  std::vector<double> opacities{};                          ///< /G0.
  std::vector<PdfShading> shadings{};                       ///< /S0, and /M0 for the mask of its alpha.
  std::vector<PdfContent> groups{};                         ///< /T0: those that are faded as a whole.
  Rect bounds{};                                            ///< Of a group, with y upwards.
  std::vector<Mark> marks{};                                ///< Of a tagged page, in the order of reading.
};

/// Of the font at this place in `PdfContent::fonts`.
std::string font_name(std::size_t place, FontRole role);

/// Any thread can make one.
struct PdfPage {
  Size size;
  Length bleed;
  PdfContent content{};
};

PdfPage draw_pdf_page(const Frame& page, PdfResources& resources, bool is_tagged = false);

}  // namespace hustings
