// From characters to glyphs.

#pragma once

#include <pango/pango.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "generator/base/handle.hpp"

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

  /// From the glyphs of a longer text, in which `word` starts at `offset`.
  static Glyphs of_word(std::string_view word, std::span<const Glyph> shaped, std::size_t offset);
};

/// Has Pango shape text in one font, script and direction.
class RunShaper {
 public:
  RunShaper(const PangoAnalysis& analysis, const std::string& features);

  /// A stretch of `paragraph`, with the rest as its context. Clusters count from `start`.
  std::vector<Glyphs::Glyph> shape(std::string_view paragraph, std::size_t start, std::size_t end) const;

  /// Whether `run` gives the same glyphs when it is shaped a word at a time, each with the spaces after it.
  /// That is so for ASCII, in a font where no rule that ASCII can set off looks at a space.
  bool may_shape_by_words(std::string_view run) const;
  /// Such a word. They are remembered, since most come up many times.
  std::shared_ptr<const Glyphs> shape_word(std::string_view word);

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  Handle<PangoItem, pango_item_free> item_{pango_item_new()};
  bool words_stand_alone_ = false;
  std::unordered_map<std::string, std::shared_ptr<const Glyphs>, Hash, std::equal_to<>> known_;
};

}  // namespace hustings
