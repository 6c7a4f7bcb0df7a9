// Our glyphs against those of PangoLayout.

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "engine/core/random.hpp"
#include "generator/l10n/markup.hpp"
#include "generator/layout/fonts.hpp"
#include "generator/scene/walk.hpp"
#include "tests/support/pages.hpp"

namespace hustings::test {
namespace {

constexpr double kSize = 4;  // In points, so that any sample fits on one line.
constexpr const char* kFallbacks =
    "Noto Serif,Noto Naskh Arabic,Noto Serif Hebrew,Noto Serif Devanagari,Noto Serif Thai,Noto Serif CJK SC";

/// In ems.
struct Placed {
  unsigned id;
  double x;
  double y;
};
using GlyphRow = std::vector<Placed>;

GlyphRow ours(const std::string& markup, const std::string& font, const std::string& keys = {}) {
  const Laid laid = lay(fmt::format("stack: {{items: [text: {{value: '{}', size: {}pt, font: [{},{}]{}}}]}}",
                                    markup, kSize, font, kFallbacks, keys));
  EXPECT_EQ(laid.problems, "");
  GlyphRow glyphs;
  const Length first_line = laid.texts.at(0).box.top();
  for_each_text_run(*laid.frames.at(0), [&](const TextRun& run, const Transform& transform) {
    if (transform(run.bounds).top() != first_line) return;
    for (const auto& [id, at] : run.glyphs)
      glyphs.push_back({id, transform(at).x.points() / kSize, transform(at).y.points() / kSize});
  });
  return glyphs;
}

/// Pango's own layout of one line, with nothing of ours but the list of installed fonts.
GlyphRow pangos(const std::string& markup, const std::string& font) {
  static const FontLibrary kLibrary({});
  const Handle<PangoFontMap, g_object_unref> map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), kLibrary.config());
  const Handle<PangoContext, g_object_unref> context(pango_font_map_create_context(map.get()));
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_cairo_context_set_resolution(context.get(), 72);
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  pango_context_set_language(context.get(), pango_language_from_string("en"));

  std::string spans;
  for (const Span& span : parse_markup(markup, [](const std::string&) { return false; }))
    spans += span.bold ? "<b>" + span.text + "</b>" : span.text;
  const Handle<PangoLayout, g_object_unref> layout(pango_layout_new(context.get()));
  const std::string whole = fmt::format("<span face='{},{}' size='{}' font_features='liga 0'>{}</span>", font,
                                        kFallbacks, kShapingSize, spans);
  pango_layout_set_markup(layout.get(), whole.c_str(), -1);

  GlyphRow glyphs;
  double pen = 0;
  for (const GSList* run = pango_layout_get_line_readonly(layout.get(), 0)->runs; run != nullptr;
       run = run->next) {
    const PangoGlyphString& shaped = *static_cast<PangoGlyphItem*>(run->data)->glyphs;
    for (const auto& [id, place, attributes] :
         std::span(shaped.glyphs, static_cast<std::size_t>(shaped.num_glyphs))) {
      if (id != PANGO_GLYPH_EMPTY)
        glyphs.push_back({id, (pen + place.x_offset) / kShapingSize, 1.0 * place.y_offset / kShapingSize});
      pen += place.width;
    }
  }
  return glyphs;
}

void expect_same(const GlyphRow& got, const GlyphRow& wanted) {
  constexpr double kTolerance = 0.001;  // Ems.
  ASSERT_FALSE(wanted.empty());
  ASSERT_EQ(got.size(), wanted.size());
  for (std::size_t i = 0; i < got.size(); ++i) {
    ASSERT_EQ(got[i].id, wanted[i].id) << "glyph " << i;
    ASSERT_NEAR(got[i].x - got[0].x, wanted[i].x - wanted[0].x, kTolerance) << "glyph " << i;
    ASSERT_NEAR(got[i].y - got[0].y, wanted[i].y - wanted[0].y, kTolerance) << "glyph " << i;
  }
}

TEST(Shaping, GivesPangosOwnGlyphsInEveryScript) {
  for (const char* font : {"Noto Serif", "Charis SIL"}) {
    for (const std::string text :
         {"AVATAR, To Wave. well-known A/V", "AV\u00ADAT\u00ADAR", "A[VA](#a)TAR and **bold** ones",
          "Où êtes-vous\u00A0? q\u0323\u0307 L’Avare", "Тётя Τάρτα", "اسحب بطاقتين", "اس**حب** بطا**قتين**",
          "اس[حب](#a) بطا[قت](#a)ين", "سل[ام](#a) مس\u00ADتقبل", "שָׁלוֹם 12 (Wave To) עולם.",
          "Take שלום 12 עולם, then **اسحب** two.", "हिन्दी क्षत्रिय [कि](#a)ताब", "จั่วการ์ดสองใบ",
          "抽两张牌，然后（弃）牌。"}) {
      SCOPED_TRACE(text);
      expect_same(ours(text, font), pangos(text, font));
    }
  }
}

TEST(Shaping, GivesThemFromRememberedWordsToo) {
  const Names words{"A", "V", "To", "f", "(1/2)", "-", "W.", "off", "1", "Y,", "j", "T-A", "?", ":", "x"};
  Random random(1);
  for (const char* font : {"Charis SIL", "Noto Serif", "Noto Sans", "Noto Sans CJK SC"}) {
    for (int trial = 0; trial < 4; ++trial) {
      std::string text = "A";
      for (int word = 0; word < 30; ++word)
        text += " " + words[static_cast<std::size_t>(random.below(static_cast<int>(words.size())))];
      SCOPED_TRACE(text);
      expect_same(ours(text, font), pangos(text, font));
    }
  }
}

TEST(Shaping, RemembersNoWordsWhereARuleLooksAtSpaces) {
  const FontLibrary library({});
  Fonts fonts(library);
  TextStyle style;
  style.font = std::make_shared<const FontList>(FontList{"Charis SIL", "Charis SIL", {}});
  const Language english("en", "CAD");
  const PangoAnalysis& latin = fonts.ascii_item(fonts.choice_for(style), english)->analysis;
  EXPECT_TRUE(RunShaper(latin, "").may_shape_by_words("Draw two."));
  EXPECT_FALSE(RunShaper(latin, "").may_shape_by_words("Déjà vu"));
  style.font = std::make_shared<const FontList>(FontList{"Noto Sans CJK SC", "Noto Sans CJK SC", {}});
  const PangoAnalysis& other = fonts.ascii_item(fonts.choice_for(style), english)->analysis;
  EXPECT_FALSE(RunShaper(other, "").may_shape_by_words("Draw two."));
}

TEST(Shaping, KernsALetterWithItsHyphenWhereTheLineBreaks) {
  expect_same(ours("AVAT\u00ADAVATA", "Noto Sans", ", width: 6mm"), pangos("AVAT-", "Noto Sans"));
}

TEST(Shaping, KeepsTheTextOfAClusterThatALinkCutsInTwo) {
  EXPECT_THAT(lay("text: 'क्[षत्रि](#a)य'").words(), ElementsAre("क्ष", "त्रि", "य"));
}

}  // namespace
}  // namespace hustings::test
