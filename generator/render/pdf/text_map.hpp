// The table that says what the codes of a PDF's font mean.

#pragma once

#include <map>
#include <string>

#include "generator/render/pdf/file.hpp"

namespace hustings {

/// The text of each code of two bytes, as UTF-16 in hexadecimal.
using CodeTexts = std::map<unsigned, std::string>;

/// A font that gives the glyphs of a CID font these texts.
PdfObjects::Object add_font_with_texts(const std::string& name, PdfObjects::Object glyphs,
                                       const CodeTexts& texts, PdfObjects& file);

}  // namespace hustings
