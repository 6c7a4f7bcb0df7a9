// A picture that has been read and checked.

#pragma once

#include <cstdint>
#include <string>

#include "generator/base/diagnostic.hpp"
#include "generator/base/text.hpp"

namespace hustings {

/// A drawing or a bitmap that needs no other file.
struct Picture {
  enum class Kind : std::uint8_t { svg, png, jpeg, four_ink_jpeg };

  Location where{};
  std::string bytes{};
  double aspect = 1;      ///< Width over height, when it is upright.
  bool tintable = false;  ///< Whether it uses `currentColor`, as icons do.
  bool points = false;    ///< Whether it has `data-points`, and so turns round in right-to-left text.
  Kind kind = Kind::svg;

  // A bitmap's, as it is stored.
  std::string name{};
  int pixels_across = 0;
  int pixels_down = 0;
  bool is_grey = false;
  bool is_emoji = false;
  int orientation = 1;  ///< As EXIF numbers them.

  bool lies_on_its_side() const { return orientation >= 5; }
};

const Names& picture_endings();
/// Whether a name ends as a picture's file does.
bool names_a_picture(const std::string& name);

}  // namespace hustings
