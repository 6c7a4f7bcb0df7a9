#include "generator/layout/fonts.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <hb-ot.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <mutex>
#include <sstream>
#include <stdexcept>

namespace hustings {
namespace {

/// The usual font folders with none of the machine's rules, which alias families and fake bold and italic.
constexpr const char* kConfiguration = R"(<fontconfig>
  <dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir><dir prefix="xdg">fonts</dir><dir>~/.fonts</dir>
  <cachedir>/var/cache/fontconfig</cachedir><cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>)";

std::string string_in(const FcPattern* pattern, const char* key) {
  FcChar8* text = nullptr;
  return FcPatternGetString(pattern, key, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text)
                                                                     : "";
}

/// Measured on the letter H, since some fonts declare a cap height that their capitals do not have.
double cap_height_of(PangoFont* font) {
  constexpr double kTypical = 0.7;
  hb_font_t* shaper = pango_font_get_hb_font(font);
  hb_codepoint_t glyph = 0;
  hb_glyph_extents_t extents{};
  if (hb_font_get_nominal_glyph(shaper, 'H', &glyph) == 0 ||
      hb_font_get_glyph_extents(shaper, glyph, &extents) == 0) {
    return kTypical;
  }
  return static_cast<double>(extents.y_bearing) / kShapingSize;
}

}  // namespace

/// A fontconfig set-up. There is one for each list of a kit's own files, and it lasts as long as the program.
struct FontLibrary {
  FcConfig* config = FcConfigCreate();
  Names families;

  explicit FontLibrary(const Names& own_files) {
    const auto* text = reinterpret_cast<const FcChar8*>(kConfiguration);
    if (FcConfigParseAndLoadFromMemory(config, text, FcTrue) == FcFalse ||
        FcConfigBuildFonts(config) == FcFalse)
      throw std::runtime_error("fontconfig cannot start");
    // Cairo and librsvg would otherwise load the machine's whole set-up.
    static const bool kIsCurrent = FcConfigSetCurrent(config) == FcTrue;
    if (!kIsCurrent) throw std::runtime_error("fontconfig cannot start");
    for (const std::string& file : own_files) {
      const int before = count_in(FcSetApplication);
      FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(file.c_str()));
      if (count_in(FcSetApplication) == before)
        fail({}, fmt::format("{} is not a font that can be read", file));
    }
    list_families();
  }

  static const FontLibrary& with(const Names& own_files) {
    static std::mutex lock;
    static auto& libraries = *new std::map<Names, FontLibrary>();
    const std::scoped_lock guard(lock);
    return libraries.try_emplace(own_files, own_files).first->second;
  }

  bool has(const std::string& family) const { return std::ranges::binary_search(families, family); }

  void require(const std::string& family, const Location& where) const {
    if (has(family)) return;
    const std::string hint = suggest(family, families);
    fail(where.narrowed_to(family), fmt::format("the font '{}' is not installed", family),
         hint.empty() ? "fc-list shows the fonts that are, and a kit's own go in its fonts folder" : hint);
  }

 private:
  int count_in(FcSetName set) const {
    const FcFontSet* fonts = FcConfigGetFonts(config, set);
    return fonts == nullptr ? 0 : fonts->nfont;
  }

  /// A family that the kit brings hides the installed one, so that the kit looks the same everywhere.
  void list_families() {
    for (int i = 0; i < count_in(FcSetApplication); ++i)
      families.push_back(string_in(FcConfigGetFonts(config, FcSetApplication)->fonts[i], FC_FAMILY));
    const Names own = families;
    FcFontSet* installed = FcConfigGetFonts(config, FcSetSystem);
    const int count = count_in(FcSetSystem);
    if (installed != nullptr) installed->nfont = 0;
    for (int i = 0; i < count; ++i) {
      FcPattern* font = installed->fonts[i];
      const bool is_hidden = std::ranges::count(own, families.emplace_back(string_in(font, FC_FAMILY))) > 0;
      if (is_hidden) FcPatternDestroy(font);
      if (!is_hidden) installed->fonts[installed->nfont++] = font;
    }
    std::ranges::sort(families);
    families.erase(std::ranges::unique(families).begin(), families.end());
  }
};

Fonts& Fonts::of_this_thread(const KitFonts& kit) {
  thread_local std::map<Names, Fonts> known;
  if (const auto found = known.find(kit.files); found != known.end()) return found->second;
  return known.emplace(kit.files, Fonts(FontLibrary::with(kit.files))).first->second;
}

void Fonts::require(const KitFonts& kit, const std::string& language) {
  const FontLibrary& library = FontLibrary::with(kit.files);
  for (const auto& [tag, choices] : kit.by_language) {
    if (tag != language && !language.starts_with(tag + "-")) continue;
    for (const auto& [family, names] : choices) {
      for (const Node& name : names) library.require(name.text, name.where);
    }
  }
}

Handle<PangoFontDescription, pango_font_description_free> Fonts::description_of(const TextStyle& style) {
  Handle<PangoFontDescription, pango_font_description_free> description(pango_font_description_new());
  pango_font_description_set_family(description.get(),
                                    fmt::format("{}", fmt::join(families(style), ",")).c_str());
  pango_font_description_set_weight(description.get(), static_cast<PangoWeight>(style.weight));
  pango_font_description_set_style(description.get(), style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description.get(), kShapingSize);
  return description;
}

Fonts::Fonts(const FontLibrary& library) : library_(library) {
  map_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map_.get()), library.config);
  context_.reset(pango_font_map_create_context(map_.get()));
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options(context_.get(), options.get());
  pango_cairo_context_set_resolution(context_.get(), 72);
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
}

const Names& Fonts::families(const TextStyle& style) {
  if (const auto known = families_.find(style.font); known != families_.end()) return known->second;
  Names names;
  std::istringstream list(style.font);
  for (std::string name; std::getline(list >> std::ws, name, ',');) {
    const bool optional = name.ends_with('?');
    if (optional) name.pop_back();
    if (!optional) library_.require(name, style.font_where);
    if (library_.has(name)) names.push_back(name);
  }
  if (names.empty()) fail(style.font_where, "none of these fonts is installed");
  return families_[style.font] = names;
}

const FaceInfo& Fonts::main_face(const TextStyle& style) {
  const FaceInfo*& face = main_faces_[fmt::format("{} {} {}", style.font, style.weight, style.italic)];
  if (face == nullptr) {
    const Handle<PangoFont, g_object_unref> font(
        pango_context_load_font(context_.get(), description_of(style).get()));
    face = &inspect(font.get());
  }
  return *face;
}

const FaceInfo& Fonts::inspect(PangoFont* font) {
  if (const auto known = faces_.find(font); known != faces_.end()) return known->second.info;
  const FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
  FaceInfo info{{string_in(pattern, FC_FILE)}, string_in(pattern, FC_FAMILY)};
  double weight = FC_WEIGHT_REGULAR;
  int slant = FC_SLANT_ROMAN;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &info.face.index);
  FcPatternGetDouble(pattern, FC_WEIGHT, 0, &weight);
  FcPatternGetInteger(pattern, FC_SLANT, 0, &slant);
  info.weight = static_cast<int>(FcWeightToOpenTypeDouble(weight));
  info.italic = slant != FC_SLANT_ROMAN;
  info.cap_height = cap_height_of(font);
  Loaded loaded{Handle<PangoFont, g_object_unref>(g_object_ref(font)), std::move(info)};
  return faces_.emplace(font, std::move(loaded)).first->second.info;
}

Handle<PangoLayout, g_object_unref> Fonts::new_layout(const TextStyle& style, const Language& language) {
  if (language.tag() != language_) {
    language_ = language.tag();
    pango_context_set_language(context_.get(), pango_language_from_string(language_.c_str()));
    pango_context_set_base_dir(context_.get(),
                               language.right_to_left() ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
  }
  Handle<PangoLayout, g_object_unref> layout(pango_layout_new(context_.get()));
  pango_layout_set_font_description(layout.get(), description_of(style).get());
  return layout;
}

}  // namespace hustings
