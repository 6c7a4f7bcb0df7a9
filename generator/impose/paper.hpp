#pragma once

#include <array>
#include <string_view>

#include "generator/values/geometry.hpp"

namespace hustings {

/// What a home printer cannot reach, on each side.
inline constexpr Length kPrinterMargin = 0.25_in;

struct Paper {
  std::string_view id;
  Size size;  ///< Upright.
};

inline constexpr std::array kPapers{Paper{"letter", {8.5_in, 11.0_in}}, Paper{"a4", {210.0_mm, 297.0_mm}}};

constexpr Size printable(Size sheet) {
  return {sheet.width - kPrinterMargin * 2, sheet.height - kPrinterMargin * 2};
}
constexpr Rect centred(Size size, Size sheet) { return {sheet.centre() - size.centre(), size}; }

}  // namespace hustings
