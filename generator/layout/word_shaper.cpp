#include "generator/layout/word_shaper.hpp"

namespace hustings {

WordShaper::WordShaper(const PangoAnalysis& analysis, const std::string& features) {
  item_->analysis = analysis;
  item_->analysis.flags = 0;
  g_object_ref(analysis.font);
  // Some readers copy and search a ligature as one odd character.
  PangoAttribute* wanted =
      pango_attr_font_features_new(("liga 0" + (features.empty() ? "" : "," + features)).c_str());
  item_->analysis.extra_attrs = g_slist_prepend(nullptr, wanted);
}

std::shared_ptr<const Glyphs> WordShaper::shape(std::string_view word) {
  constexpr std::size_t kMostKnown = 50'000;
  if (const auto known = known_.find(word); known != known_.end()) return known->second;
  const Handle<PangoGlyphString, pango_glyph_string_free> shaped(pango_glyph_string_new());
  pango_shape_with_flags(word.data(), static_cast<int>(word.size()), nullptr, 0, &item_->analysis,
                         shaped.get(), PANGO_SHAPE_NONE);
  const auto in_ems = [](int units) { return static_cast<double>(units) / kShapingSize; };
  const auto letters_end = static_cast<int>(word.find_last_not_of(' ') + 1);
  Glyphs glyphs;
  for (int i = 0; i < shaped->num_glyphs; ++i) {
    const PangoGlyphInfo& glyph = shaped->glyphs[i];
    const int cluster = shaped->log_clusters[i];
    const bool is_separator = word.substr(static_cast<std::size_t>(cluster)).starts_with("\u2028");
    if (glyph.glyph == PANGO_GLYPH_EMPTY || is_separator) continue;
    if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 && !glyphs.first_unknown)
      glyphs.first_unknown = cluster;
    glyphs.clusters += glyphs.all.empty() || glyphs.all.back().cluster != cluster ? 1 : 0;
    glyphs.all.push_back({glyph.glyph, cluster, in_ems(glyph.geometry.width), in_ems(glyph.geometry.x_offset),
                          in_ems(glyph.geometry.y_offset)});
    glyphs.width += glyphs.all.back().advance;
    if (cluster < letters_end) continue;
    ++glyphs.spaces;
    glyphs.space_width += glyphs.all.back().advance;
  }
  if (known_.size() == kMostKnown) known_.clear();
  return known_[std::string(word)] = std::make_shared<const Glyphs>(std::move(glyphs));
}

}  // namespace hustings
