#pragma once

#include <pango/pango.h>

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "generator/input/handle.hpp"

namespace hustings {

/// All text is shaped at this size and scaled. With no hinting that is exact, and each face is loaded once.
inline constexpr int kShapingSize = 64 * PANGO_SCALE;

/// A word in glyphs, measured in ems.
struct Glyphs {
  struct Glyph {
    unsigned id;
    int cluster;  ///< Where its characters start in the word, in bytes.
    double advance;
    double x_offset;
    double y_offset;
  };

  std::vector<Glyph> all;  ///< Those that show, left to right.
  double width = 0;
  int clusters = 0;
  int spaces = 0;  ///< At its end.
  double space_width = 0;
  std::optional<std::size_t> first_unknown;  ///< A character that the font lacks.
};

/// Shapes words in one font, script and direction, and remembers them, since most words come up many times.
class WordShaper {
 public:
  WordShaper(const PangoAnalysis& analysis, const std::string& features);

  std::shared_ptr<const Glyphs> shape(std::string_view word);

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Handle<PangoItem, pango_item_free> item_{pango_item_new()};
  std::unordered_map<std::string, std::shared_ptr<const Glyphs>, Hash, std::equal_to<>> known_;
};

}  // namespace hustings
