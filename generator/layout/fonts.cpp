#include "generator/layout/fonts.hpp"

#include <fmt/core.h>
#include <fontconfig/fontconfig.h>
#include <hb-ot.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace hustings {
namespace {

/// The usual font folders with none of the machine's rules, which alias families and fake bold and italic.
constexpr const char* kConfiguration = R"(<fontconfig>
  <dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir><dir prefix="xdg">fonts</dir><dir>~/.fonts</dir>
  <cachedir>/var/cache/fontconfig</cachedir><cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>)";

FcConfig* configuration() {
  static FcConfig* const kShared = [] {
    FcConfig* config = FcConfigCreate();
    const auto* text = reinterpret_cast<const FcChar8*>(kConfiguration);
    if (FcConfigParseAndLoadFromMemory(config, text, FcTrue) == FcFalse ||
        FcConfigSetCurrent(config) == FcFalse) {
      throw std::runtime_error("fontconfig cannot start");
    }
    return config;
  }();
  return kShared;
}

std::string string_in(const FcPattern* pattern, const char* key) {
  FcChar8* text = nullptr;
  return FcPatternGetString(pattern, key, 0, &text) == FcResultMatch ? reinterpret_cast<const char*>(text)
                                                                     : "";
}

const Names& installed_families() {
  static const Names kFamilies = [] {
    Names names;
    const FcFontSet* fonts = FcConfigGetFonts(configuration(), FcSetSystem);
    for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i)
      names.push_back(string_in(fonts->fonts[i], FC_FAMILY));
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    return names;
  }();
  return kFamilies;
}

Handle<PangoFontDescription, pango_font_description_free> description_of(const TextStyle& style) {
  Handle<PangoFontDescription, pango_font_description_free> description(pango_font_description_new());
  pango_font_description_set_family(description.get(), style.font.c_str());
  pango_font_description_set_weight(description.get(), static_cast<PangoWeight>(style.weight));
  pango_font_description_set_style(description.get(), style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description.get(), kShapingSize);
  return description;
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

Fonts& Fonts::of_this_thread() {
  thread_local Fonts fonts;
  return fonts;
}

Fonts::Fonts() {
  FcConfig* config = configuration();
  map_.reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map_.get()), config);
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
    if (!std::ranges::binary_search(installed_families(), name)) {
      const std::string hint = suggest(name, installed_families());
      fail(style.font_where.narrowed_to(name), fmt::format("the font '{}' is not installed", name),
           hint.empty() ? "fc-list shows the fonts that are" : hint);
    }
    names.push_back(name);
  }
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

Handle<PangoLayout, g_object_unref> Fonts::new_layout(const TextStyle& style, const std::string& language) {
  pango_context_set_language(context_.get(), pango_language_from_string(language.c_str()));
  Handle<PangoLayout, g_object_unref> layout(pango_layout_new(context_.get()));
  pango_layout_set_font_description(layout.get(), description_of(style).get());
  return layout;
}

}  // namespace hustings
