#pragma once

#include <pango/pango.h>

#include <map>
#include <string>

#include "generator/input/suggest.hpp"
#include "generator/l10n/language.hpp"
#include "generator/layout/frame.hpp"
#include "generator/template/box.hpp"
#include "generator/template/kit_fonts.hpp"
#include "generator/values/handle.hpp"

namespace hustings {

/// All text is shaped at this size and scaled. With no hinting that is exact, and each face is loaded once.
inline constexpr int kShapingSize = 64 * PANGO_SCALE;

/// The face that Pango really used. It substitutes in silence, so callers compare this with what they asked
/// for.
struct FaceInfo {
  Face face;
  std::string family;
  int weight = 0;
  bool italic = false;
  double cap_height = 0;  ///< In ems.
};

struct FontLibrary;

/// The installed fonts and a kit's own, as one thread sees them.
class Fonts {
 public:
  static Fonts& of_this_thread(const KitFonts& kit);
  /// Throws if a font that the kit brings cannot be read, or one that it chooses for a language is not there.
  static void require(const KitFonts& kit, const std::string& language);

  /// The families of a style's `font` that are there. Throws for one that is not, unless its name ends in
  /// `?`.
  const Names& families(const TextStyle& style);
  /// The style's first choice.
  const FaceInfo& main_face(const TextStyle& style);
  const FaceInfo& inspect(PangoFont* font);
  /// An empty layout in the style's font, at the shaping size.
  Handle<PangoLayout, g_object_unref> new_layout(const TextStyle& style, const Language& language);

 private:
  explicit Fonts(const FontLibrary& library);
  Handle<PangoFontDescription, pango_font_description_free> description_of(const TextStyle& style);

  struct Loaded {
    Handle<PangoFont, g_object_unref> font;
    FaceInfo info;
  };

  const FontLibrary& library_;
  std::string language_;
  Handle<PangoFontMap, g_object_unref> map_;
  Handle<PangoContext, g_object_unref> context_;
  std::map<std::string, Names> families_;
  std::map<PangoFont*, Loaded> faces_;
  std::map<std::string, const FaceInfo*> main_faces_;
};

}  // namespace hustings
