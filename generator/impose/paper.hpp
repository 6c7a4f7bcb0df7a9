// The papers, and the margins that printing needs.

#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "generator/base/geometry.hpp"

namespace hustings {

/// What a home printer cannot reach, on each side, unless its user says otherwise.
inline constexpr Length kPrinterMargin = 0.25_in;

/// How far art runs past a card's cut.
inline constexpr Length kBleed = 0.125_in;

/// How far inside the cut text should stay: as far as the bleed, or less on a token.
constexpr Length safe_margin(Size card) { return std::min(kBleed, std::min(card.width, card.height) / 12); }

/// The edge on which a printer turns a sheet over.
enum class Flip : std::uint8_t { long_edge, short_edge };

constexpr Transform half_turn(Size sheet) { return {-1, 0, 0, -1, {sheet.width, sheet.height}}; }

struct Paper {
  std::string_view id;  ///< Empty for one that is known by its size.
  Size size;            ///< Upright.
};

/// The usual ones, which every kit is checked on.
inline constexpr std::array kPapers{Paper{"letter", {8.5_in, 11.0_in}}, Paper{"a4", {210.0_mm, 297.0_mm}}};
inline constexpr std::array kNamedPapers{kPapers[0], kPapers[1], Paper{"legal", {8.5_in, 14.0_in}},
                                         Paper{"a3", {297.0_mm, 420.0_mm}},
                                         Paper{"tabloid", {11.0_in, 17.0_in}}};

/// Its id, or else its size, as in `330x480mm`.
std::string name_of(const Paper& paper);
std::vector<std::string> paper_ids();

constexpr Size printable(Size sheet, Length margin = kPrinterMargin) {
  return {sheet.width - margin * 2, sheet.height - margin * 2};
}
constexpr Rect centred(Size size, Size sheet) { return {sheet.centre() - size.centre(), size}; }

}  // namespace hustings
