// A picture that has been read and checked.

#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "generator/base/diagnostic.hpp"
#include "generator/base/text.hpp"
#include "generator/formats/pictures/pixels.hpp"

namespace hustings {

/// A drawing or a bitmap that needs no other file.
struct Picture {
  enum class Kind : std::uint8_t { svg, png, jpeg, webp };

  Location where{};
  std::string bytes{};    ///< Empty if it has `load`.
  double aspect = 1;      ///< Width over height, when it is upright.
  bool tintable = false;  ///< Whether it uses `currentColor`, as icons do.
  bool points = false;    ///< Whether it has `data-points`, and so turns round in right-to-left text.
  Kind kind = Kind::svg;
  bool has_filters = false;  ///< Or masks. A PDF holds those parts of a drawing as bitmaps.
  Location live_text{};      ///< The first text in a drawing, if it has any.

  // A bitmap's, as it is stored.
  std::string name{};
  /// Reads its file again, so that a deck need not keep all its pictures in memory.
  std::function<std::string()> load{};
  PixelSize pixels{};
  bool is_emoji = false;
  int orientation = 1;  ///< As EXIF numbers them.

  bool lies_on_its_side() const { return orientation >= 5; }
};

const Names& picture_endings();
/// Whether a name ends as a picture's file does.
bool names_a_picture(const std::string& name);

}  // namespace hustings
