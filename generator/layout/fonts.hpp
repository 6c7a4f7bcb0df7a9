// Pango's choice of faces, and ICU's of line breaks.

#pragma once

#include <pango/pango.h>
#include <unicode/ubrk.h>

#include <map>
#include <string>
#include <tuple>

#include "generator/l10n/language.hpp"
#include "generator/layout/font_library.hpp"
#include "generator/layout/run_shaper.hpp"
#include "generator/scene/frame.hpp"
#include "generator/template/box.hpp"

namespace hustings {

/// The face that Pango really used. It substitutes in silence, so callers compare this with what they asked
/// for.
struct FaceInfo {
  Face face;
  Names families;  ///< Its usual name comes first.
  int weight = 0;
  bool italic = false;
};

/// What a style's `font`, `weight` and `italic` come to.
struct FontChoice {
  Names families;      ///< Those that are there.
  std::string listed;  ///< Likewise, with commas between.
  Handle<PangoFontDescription, pango_font_description_free> description{pango_font_description_new()};
  double cap_height = 0;  ///< Of the first, in ems.
};

/// A library's fonts, as one thread at a time uses them.
class Fonts {
 public:
  explicit Fonts(const FontLibrary& library);

  const FontLibrary& library() const { return library_; }

  /// Throws for a family that is not installed, unless its name ends in `?`.
  const FontChoice& choice_for(const TextStyle& style);
  /// The first of a style's families that has the character, or empty if none has.
  const std::string& family_with(char32_t code, const TextStyle& style);
  /// The stretches of one font, script and direction, in reading order.
  std::vector<Handle<PangoItem, pango_item_free>> itemize(const std::string& text, const FontChoice& choice,
                                                          PangoAttrList* attributes, bool right_to_left,
                                                          const Language& language);
  /// The one item that all of ASCII makes in this choice, or null if it makes several. Most texts can use it,
  /// and itemizing each would be a fifth of the work on a large deck.
  const PangoItem* ascii_item(const FontChoice& choice, const Language& language);
  /// The places, in bytes, at which a line may end.
  std::vector<std::size_t> line_breaks(const std::string& text, const Language& language);
  const FaceInfo& inspect(PangoFont* font);
  /// For a type size of 1 pt, in a face that has been inspected.
  const Path& glyph_outline(const Face& face, unsigned glyph);
  RunShaper& shaper_for(const PangoAnalysis& analysis, const std::string& features);

 private:
  void use(const Language& language);

  struct Loaded {
    Handle<PangoFont, g_object_unref> font;
    FaceInfo info;
  };

  const FontLibrary& library_;
  std::string language_;
  Handle<PangoFontMap, g_object_unref> map_;
  Handle<PangoContext, g_object_unref> context_;
  Handle<UBreakIterator, ubrk_close> breaker_;
  std::map<std::tuple<int, bool, std::string>, FontChoice, std::less<>> choices_;
  std::map<const FontChoice*, Handle<PangoItem, pango_item_free>> ascii_items_;
  std::map<std::pair<const FontChoice*, char32_t>, std::string> families_with_;
  std::map<PangoFont*, Loaded> faces_;
  std::map<std::pair<Face, unsigned>, Path> glyph_outlines_;
  std::map<std::tuple<PangoFont*, int, int, PangoLanguage*, std::string>, RunShaper> shapers_;
};

}  // namespace hustings
