#include "generator/layout/run_shaper.hpp"

#include <algorithm>

#include "generator/base/text.hpp"
#include "generator/layout/font_rules.hpp"

namespace hustings {
namespace {

/// Some readers copy and search a ligature as one odd character.
std::string with_no_ligatures(const std::string& features) {
  return features.empty() ? "liga 0" : "liga 0," + features;
}

double in_ems(int units) { return static_cast<double>(units) / kShapingSize; }

}  // namespace

Glyphs Glyphs::of_word(std::string_view word, std::span<const Glyph> shaped, std::size_t offset) {
  const std::size_t letters_end = word.find_last_not_of(' ') + 1;  // npos + 1 is 0.
  Glyphs glyphs;
  glyphs.all.reserve(shaped.size());
  for (Glyph glyph : shaped) {
    glyph.cluster -= static_cast<int>(offset);
    const auto at = static_cast<std::size_t>(glyph.cluster);
    if (glyph.id == PANGO_GLYPH_EMPTY || word.substr(at).starts_with("\u2028")) continue;
    if ((glyph.id & PANGO_GLYPH_UNKNOWN_FLAG) != 0 && !glyphs.first_unknown) glyphs.first_unknown = at;
    if (glyphs.all.empty() || glyphs.all.back().cluster != glyph.cluster) ++glyphs.clusters;
    glyphs.all.push_back(glyph);
    glyphs.width += glyph.advance;
    if (at < letters_end) continue;
    ++glyphs.spaces;
    glyphs.space_width += glyph.advance;
  }
  return glyphs;
}

RunShaper::RunShaper(const PangoAnalysis& analysis, const std::string& features) {
  const std::string wanted = with_no_ligatures(features);
  item_->analysis = analysis;
  item_->analysis.flags = 0;
  g_object_ref(analysis.font);
  item_->analysis.extra_attrs = g_slist_prepend(nullptr, pango_attr_font_features_new(wanted.c_str()));
  words_stand_alone_ = analysis.level % 2 == 0 && analysis.script == PANGO_SCRIPT_LATIN &&
                       !ascii_rules_see_spaces(pango_font_get_hb_font(analysis.font),
                                               pango_language_to_string(analysis.language), wanted);
}

std::vector<Glyphs::Glyph> RunShaper::shape(std::string_view paragraph, std::size_t start,
                                            std::size_t end) const {
  const Handle<PangoGlyphString, pango_glyph_string_free> shaped(pango_glyph_string_new());
  pango_shape_with_flags(&paragraph[start], static_cast<int>(end - start), paragraph.data(),
                         static_cast<int>(paragraph.size()), &item_->analysis, shaped.get(),
                         PANGO_SHAPE_NONE);
  std::vector<Glyphs::Glyph> glyphs;
  glyphs.reserve(static_cast<std::size_t>(shaped->num_glyphs));
  for (int i = 0; i < shaped->num_glyphs; ++i) {
    const PangoGlyphGeometry& place = shaped->glyphs[i].geometry;
    glyphs.push_back({shaped->glyphs[i].glyph, shaped->log_clusters[i], in_ems(place.width),
                      in_ems(place.x_offset), in_ems(place.y_offset)});
  }
  return glyphs;
}

bool RunShaper::may_shape_by_words(std::string_view run) const {
  return words_stand_alone_ && is_printable_ascii(run);
}

std::shared_ptr<const Glyphs> RunShaper::shape_word(std::string_view word) {
  constexpr std::size_t kMostKnown = 50'000;
  if (const auto known = known_.find(word); known != known_.end()) return known->second;
  if (known_.size() == kMostKnown) known_.clear();
  auto glyphs = std::make_shared<const Glyphs>(Glyphs::of_word(word, shape(word, 0, word.size()), 0));
  known_.emplace(word, glyphs);
  return glyphs;
}

}  // namespace hustings
