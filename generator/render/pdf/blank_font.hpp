// The font of a text layer, in which every character is blank.

#pragma once

#include <set>

#include "generator/render/pdf/file.hpp"

namespace hustings {

/// Of every character, in ems. Some readers take text that is squeezed for smaller type, so this is narrow.
inline constexpr double kBlankWidth = 0.25;

/// Its codes are the characters themselves, in UTF-16.
PdfObjects::Object embed_blank_font(const std::set<char16_t>& characters, PdfObjects& file);

}  // namespace hustings
