#include "generator/layout/fonts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hb.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <stdexcept>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// Whether the space before `at` is one that French would make unbreakable: inside a guillemet that stands
/// alone, or before a percent sign. German sets its guillemets close, and the other way round.
bool is_bound_space(std::string_view text, std::size_t at) {
  if (at == text.size() || text[at - 1] != ' ') return false;
  const std::size_t gap = text.find_last_not_of(' ', at - 1) + 1;  // npos + 1 is 0.
  if (text[at] == '%')
    return gap > 0 && is_digit(text, gap - 1) && g_unichar_isalnum(character_at(text, at + 1)) == FALSE;
  const char32_t before = character_before(text, gap);
  if (before == U'\u00AB' || before == U'\u2039') {
    const std::size_t mark = gap - (before == U'\u00AB' ? 2 : 3);
    const char32_t outside = character_before(text, mark);
    if (outside == 0 || g_unichar_isspace(outside) != FALSE || outside == '(' || outside == '\'' ||
        outside == U'\u2019')
      return true;
  }
  const char32_t after = character_at(text, at);
  if (after != U'\u00BB' && after != U'\u203A') return false;
  return g_unichar_isalnum(character_at(text, at + first_character(text.substr(at)).size())) == FALSE;
}

/// Measured on the letter H, since some fonts declare a cap height that their capitals do not have.
double cap_height_of(PangoFont* font) {
  constexpr double kTypical = 0.7;
  hb_font_t* shaper = pango_font_get_hb_font(font);
  hb_codepoint_t glyph = 0;
  hb_glyph_extents_t extents{};
  if (hb_font_get_nominal_glyph(shaper, 'H', &glyph) == 0 ||
      hb_font_get_glyph_extents(shaper, glyph, &extents) == 0)
    return kTypical;
  return static_cast<double>(extents.y_bearing) / kShapingSize;
}

Path outline_in(PangoFont* font, unsigned id) {
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  const cairo_glyph_t glyph{id, 0, 0};
  cairo_set_scaled_font(cairo.get(), pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
  cairo_glyph_path(cairo.get(), &glyph, 1);
  const Handle<cairo_path_t, cairo_path_destroy> traced(cairo_copy_path(cairo.get()));
  constexpr Length kUnit = 1.0_pt * PANGO_SCALE / kShapingSize;
  Path path;
  for (int i = 0; i < traced->num_data; i += traced->data[i].header.length) {
    const auto point = [&](int n) {
      return Point{kUnit * traced->data[i + n].point.x, kUnit * traced->data[i + n].point.y};
    };
    switch (traced->data[i].header.type) {
      case CAIRO_PATH_MOVE_TO:
        if (i + 2 < traced->num_data) path.move_to(point(1));  // Cairo ends with an idle move.
        break;
      case CAIRO_PATH_LINE_TO: path.line_to(point(1)); break;
      case CAIRO_PATH_CURVE_TO: path.curve_to(point(1), point(2), point(3)); break;
      case CAIRO_PATH_CLOSE_PATH: path.close(); break;
    }
  }
  return path;
}

}  // namespace

Fonts::Fonts(const FontLibrary& library)
    : library_(library), map_(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)) {
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map_.get()), library.config());
  context_.reset(pango_font_map_create_context(map_.get()));
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options(context_.get(), options.get());
  pango_cairo_context_set_resolution(context_.get(), 72);
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
}

const FontChoice& Fonts::choice_for(const TextStyle& style) {
  if (const auto known = choices_.find(std::tie(style.weight, style.italic, style.font->families));
      known != choices_.end())
    return known->second;
  FontChoice choice;
  for (std::string name : split_at_commas({style.font->families})) {
    const bool optional = name.ends_with('?');
    if (optional) name.pop_back();
    if (!optional) library_.require(name, style.font->where);
    name = library_.installed_name(name);
    if (library_.has(name)) choice.families.push_back(name);
  }
  if (choice.families.empty()) fail(style.font->where, "none of these fonts is installed");
  choice.listed = fmt::format("{}", fmt::join(choice.families, ","));
  PangoFontDescription* description = choice.description.get();
  pango_font_description_set_family(description, choice.listed.c_str());
  pango_font_description_set_weight(description, static_cast<PangoWeight>(style.weight));
  pango_font_description_set_style(description, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description, kShapingSize);
  const Handle<PangoFont, g_object_unref> first(pango_context_load_font(context_.get(), description));
  if (!first) fail(style.font->where, fmt::format("the font '{}' cannot be read", choice.families.front()));
  choice.cap_height = cap_height_of(first.get());
  return choices_.emplace(std::tuple(style.weight, style.italic, style.font->families), std::move(choice))
      .first->second;
}

const std::string& Fonts::family_with(char32_t code, const TextStyle& style) {
  const FontChoice& choice = choice_for(style);
  const auto [entry, is_new] = families_with_.try_emplace({&choice, code});
  if (!is_new) return entry->second;
  const auto found = std::ranges::find_if(
      choice.families, [&](const std::string& family) { return library_.covers({family}, code); });
  if (found != choice.families.end()) entry->second = *found;
  return entry->second;
}

void Fonts::use(const Language& language) {
  if (language.tag() == language_) return;
  language_ = language.tag();
  ascii_items_.clear();
  pango_context_set_language(context_.get(), pango_language_from_string(language_.c_str()));
  UErrorCode status = U_ZERO_ERROR;
  breaker_.reset(ubrk_open(UBRK_LINE, (language_ + "@lb=strict").c_str(), nullptr, 0, &status));
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

std::vector<Handle<PangoItem, pango_item_free>> Fonts::itemize(const std::string& text,
                                                               const FontChoice& choice,
                                                               PangoAttrList* attributes, bool right_to_left,
                                                               const Language& language) {
  use(language);
  pango_context_set_font_description(context_.get(), choice.description.get());
  const Handle<GList, g_list_free> list(
      pango_itemize_with_base_dir(context_.get(), right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR,
                                  text.data(), 0, static_cast<int>(text.size()), attributes, nullptr));
  std::vector<Handle<PangoItem, pango_item_free>> items;
  for (const GList* node = list.get(); node != nullptr; node = node->next)
    items.emplace_back(static_cast<PangoItem*>(node->data));
  return items;
}

const PangoItem* Fonts::ascii_item(const FontChoice& choice, const Language& language) {
  use(language);
  if (!ascii_items_.contains(&choice)) {
    std::string ascii;
    for (char c = ' '; c <= '~'; ++c) ascii += {c, 'a'};  // So that no digit is taken for an emoji.
    auto items = itemize(ascii, choice, nullptr, false, language);
    ascii_items_[&choice] = items.size() == 1 ? std::move(items.front()) : nullptr;
  }
  return ascii_items_[&choice].get();
}

std::vector<std::size_t> Fonts::line_breaks(const std::string& text, const Language& language) {
  use(language);
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UText, utext_close> view(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
  ubrk_setUText(breaker_.get(), view.get(), &status);
  if (U_FAILURE(status) != 0) throw std::bad_alloc();
  std::vector<std::size_t> breaks;
  for (int next = ubrk_next(breaker_.get()); next != UBRK_DONE; next = ubrk_next(breaker_.get())) {
    const auto at = static_cast<std::size_t>(next);
    if (!is_bound_space(text, at)) breaks.push_back(at);
  }
  return breaks;
}

const FaceInfo& Fonts::inspect(PangoFont* font) {
  if (const auto known = faces_.find(font); known != faces_.end()) return known->second.info;
  const FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
  FaceInfo info{{string_in(pattern, FC_FILE)}, family_names(pattern)};
  double weight = FC_WEIGHT_REGULAR;
  int slant = FC_SLANT_ROMAN;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &info.face.index);
  FcPatternGetDouble(pattern, FC_WEIGHT, 0, &weight);
  FcPatternGetInteger(pattern, FC_SLANT, 0, &slant);
  info.weight = static_cast<int>(FcWeightToOpenTypeDouble(weight));
  info.italic = slant != FC_SLANT_ROMAN;
  Loaded loaded{Handle<PangoFont, g_object_unref>(g_object_ref(font)), std::move(info)};
  return faces_.emplace(font, std::move(loaded)).first->second.info;
}

RunShaper& Fonts::shaper_for(const PangoAnalysis& analysis, const std::string& features) {
  return shapers_
      .try_emplace({analysis.font, analysis.level % 2, analysis.script, analysis.language, features},
                   analysis, features)
      .first->second;
}

const Path& Fonts::glyph_outline(const Face& face, unsigned glyph) {
  const auto [entry, is_new] = glyph_outlines_.try_emplace({face, glyph});
  if (is_new) {
    const auto loaded =
        std::ranges::find(faces_, face, [](const auto& each) { return each.second.info.face; });
    entry->second = outline_in(loaded->first, glyph);
  }
  return entry->second;
}

}  // namespace hustings
