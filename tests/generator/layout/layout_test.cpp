#include "tests/support/pages.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

Names shapes(const std::string& page) {
  const Laid laid = lay("styles: {s: {fill: red}}\n" + page);
  EXPECT_EQ(laid.problems, "");
  return laid.shapes;
}

std::string words(int count) {
  std::string text = "word";
  while (--count > 0) text += " word";
  return text;
}

TEST(Layout, AColumnStretchesItsItemsAndSharesWhatIsLeft) {
  EXPECT_THAT(shapes("column: {padding: 10mm, gap: 5mm, items: [{shape: {style: s, grow: 1}}, {shape: "
                     "{style: s, height: 10mm}},"
                     " {shape: {style: s, grow: 2, width: 50%}}]}"),
              ElementsAre("10 10 80 20", "10 35 80 10", "10 50 40 40"));
}

TEST(Layout, ARowAlignsOnBothAxes) {
  const std::string items =
      "items: [{shape: {style: s, width: 10mm, height: 20mm}}, {shape: {style: s, width: 30mm, height: "
      "40mm}}]}";
  EXPECT_THAT(shapes("row: {align: spread, valign: middle, " + items),
              ElementsAre("0 40 10 20", "70 30 30 40"));
  EXPECT_THAT(shapes("row: {align: center, valign: bottom, " + items),
              ElementsAre("30 80 10 20", "40 60 30 40"));
}

TEST(Layout, AStackPlacesByAnchorAndTurnsAboutTheCentre) {
  EXPECT_THAT(
      shapes(
          "stack: {items: [{shape: {style: s}}, {shape: {style: s, anchor: bottom-right, width: 10mm, "
          "height: 20mm}},"
          " {shape: {style: s, anchor: centre, x: 30%, rotate: 90, scale: 2, width: 10mm, height: 20mm}}]}"),
      ElementsAre("0 0 100 100", "90 80 10 20", "10 40 40 20"));
}

TEST(Layout, AGridWrapsItsCellsIntoColumns) {
  EXPECT_THAT(shapes("grid: {columns: [20mm, 1, 2], gap: 10mm, row_height: 5mm, items: [{shape: {style: s}},"
                     " {shape: {style: s, span: 2}}, {space: }, {space: }, {shape: {style: s}}]}"),
              ElementsAre("0 0 20 5", "30 0 70 5", "60 15 40 5"));
}

TEST(Layout, ATablesNarrowColumnKeepsItsWidthWhileTheWideOneWraps) {
  const Laid page =
      lay("table: {items: [{row: {items: [{text: 'Not wrapped'}, {text: " + words(40) + "}]}}]}");
  EXPECT_EQ(page.problems, "");
  EXPECT_NEAR(page.texts.at(1).box.left().mm(), page["Not wrapped"].box.right().mm(), 0.1);
  EXPECT_GT(page.texts.size(), 3U);
}

TEST(Layout, APictureKeepsItsShape) {
  EXPECT_THAT(
      lay("column: {items: [{image: {source: oil, height: 20mm}}, {image: {source: oil, width: 30mm}}]}")
          .images,
      ElementsAre("40 0 20 20", "0 20 30 30"));
  EXPECT_THAT(lay("column: {items: [{image: {source: oil, height: 20mm, fit: cover}}]}").images,
              ElementsAre("0 -40 100 100"));
}

TEST(Layout, ContentThatDoesNotFitIsAnError) {
  EXPECT_THAT(lay("column: {items: [{shape: {height: 60mm}}, {shape: {height: 45mm}}]}").problems,
              HasSubstr("5.0 mm too tall"));
  EXPECT_THAT(lay("column: {items: [{shape: {width: 103mm}}]}").problems, HasSubstr("3.0 mm too wide"));
}

Laid in_small_box(const std::string& text, const std::string& more = {}) {
  return lay("column: {items: [{text: {value: '" + text + "', width: 40mm, height: 10mm, min_size: 7pt" +
             more + "}}]}");
}

TEST(Text, ShrinksNoMoreThanItMustAndThenFails) {
  EXPECT_EQ(in_small_box(words(4)).texts.at(0).size, 10.0_pt);
  const Laid shrunk = in_small_box(words(14));
  EXPECT_EQ(shrunk.problems, "");
  EXPECT_THAT(shrunk.texts.at(0).size.points(), AllOf(testing::Gt(7), testing::Lt(10)));
  EXPECT_LE(shrunk.texts.back().box.bottom(), 10.0_mm);
  EXPECT_THAT(in_small_box(words(40)).problems,
              HasSubstr("the text of the page does not fit: at 7 pt it is"));
}

TEST(Text, OneLongWordOrTooManyLinesDoNotFit) {
  EXPECT_THAT(in_small_box(std::string(60, '8')).problems, HasSubstr("too wide"));
  EXPECT_THAT(in_small_box(words(9), ", max_lines: 1").problems, HasSubstr("2 lines where 1 may be"));
}

TEST(Text, FindsCharisByEitherOfItsNames) {
  for (const char* name : {"Charis", "Charis SIL"})
    EXPECT_THAT(lay(std::string("text: {value: a, font: ") + name + "}")["a"].font_file, HasSubstr("Charis"));
}

TEST(Text, AMissingGlyphFontOrFaceIsAnError) {
  EXPECT_THAT(lay("text: 'a \U00013000 b'").problems, HasSubstr("no font has the character U+13000"));
  EXPECT_THAT(lay("text: 'a \U0010FFFD b'").problems, HasSubstr("U+10FFFD"));
  EXPECT_THAT(lay("text: {value: a, font: Charis Sil}").problems, HasSubstr("did you mean 'Charis SIL'?"));
  EXPECT_THAT(lay("text: {value: '*a*', font: League Spartan}").problems, HasSubstr("has no italic face"));
}

TEST(Text, UsesTheFaceThatItsMarkupAndFallbackListAskFor) {
  const Laid page = lay("text: {value: '**b***i* שלום', font: [Charis SIL, Noto Sans Hebrew]}");
  EXPECT_THAT(page["b"].font_file, HasSubstr("CharisSIL-Bold"));
  EXPECT_THAT(page["i"].font_file, HasSubstr("CharisSIL-Italic"));
  EXPECT_THAT(page["שלום"].font_file, HasSubstr("NotoSansHebrew"));
}

TEST(Text, HangsWhatStandsBeforeATabAndSetsIconsInLine) {
  const Laid page = lay(R"(text: ":oil:\tone\nlong\ttwo")");
  EXPECT_EQ(page.images.size(), 1U);
  EXPECT_EQ(page["one"].box.left(), page["two"].box.left());
  EXPECT_GT(page["two"].box.left(), page["long"].box.right());
}

/// A page holds ten lines of this flow.
Laid flow(const std::string& items, const std::string& more = {}) {
  return lay("flow: {size: 5mm, line_height: 2, " + more + "items: [" + items + "]}");
}

std::string paragraph(const std::string& name, int lines) {
  std::string text;
  for (int line = 1; line <= lines; ++line) text += (line > 1 ? "\\n" : "") + name + std::to_string(line);
  return "{text: \"" + text + "\"}, ";
}

TEST(Flow, LeavesNoLineOfAParagraphAlone) {
  const Laid widow = flow(paragraph("a", 11));
  EXPECT_EQ(widow["a9"].page, 0U);
  EXPECT_EQ(widow["a10"].page, 1U);
  EXPECT_EQ(flow(paragraph("a", 9) + paragraph("b", 4))["b1"].page, 1U);
}

TEST(Flow, KeepsAHeadingWithWhatFollows) {
  const std::string heading = "{text: {value: H, keep: true}}, ";
  EXPECT_EQ(flow(paragraph("a", 8) + heading + paragraph("b", 4))["H"].page, 1U);
  EXPECT_EQ(flow(paragraph("a", 7) + heading + paragraph("b", 4))["H"].page, 0U);
}

TEST(Flow, LevelsItsColumnsBeforeAWideItem) {
  const Laid page = flow(paragraph("a", 6) + "{text: {value: W, wide: true}}", "columns: 2, ");
  EXPECT_EQ(page["a4"].box.origin, (Point{50.0_mm, {}}));
  EXPECT_NEAR(page["W"].box.top().mm(), 30, 0.01);
}

TEST(Flow, BreaksPagesAndNumbersThem) {
  const Laid pages =
      flow("{text: a}, {page_break: }, {text: b}", "overlay: [{text: '{page.number}/{page.count}'}], ");
  EXPECT_THAT(pages.words(), ElementsAre("a", "1/2", "b", "2/2"));
}

TEST(Flow, RepeatsATablesHeader) {
  const Laid pages = flow(
      "{table: {split: true, header: 1, items: [{row: {items: [{text: H}]}},"
      " {repeat: {each: 'range(1, 11)', items: [{row: {items: [{text: '{item}'}]}}]}}]}}");
  EXPECT_THAT(pages.words(), ElementsAre("H", "1", "2", "3", "4", "5", "6", "7", "8", "9", "H", "10", "11"));
}

TEST(Flow, RefusesAnItemTallerThanItsPage) {
  EXPECT_THAT(flow("{shape: {height: 120mm}}").problems, HasSubstr("20.0 mm too tall"));
}

TEST(Text, IndentsItsRunoverAndLeavesNoShortWordAlone) {
  const Laid laid =
      lay(R"(text: {value: "Incomprehensibilities notwithstanding\nNext", size: 20pt, runover: 5mm})");
  EXPECT_NEAR(laid["notwithstanding"].box.left().mm(), 5, 0.01);
  EXPECT_NEAR(laid["Next"].box.left().mm(), 0, 0.01);
  const std::string line = "A line that is only just long enough to go";
  const Length width = lay("text: " + line)[line].box.size.width;
  EXPECT_THAT(
      lay("stack: {items: [text: {value: " + line + " on, width: " + std::to_string(width.mm() + 1) + "mm}]}")
          .words(),
      ElementsAre("A line that is only just long enough to", "go on"));
}

}  // namespace
}  // namespace hustings::test
