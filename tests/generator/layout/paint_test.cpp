#include "tests/support/pages.hpp"
#include "tests/support/painted_card.hpp"
#include "tests/support/pdf.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;
using Paint = PaintedCard;

std::string column_of(const std::string& text_keys) {
  return "column: {align: left, items: [{text: {" + text_keys + "}}]}";
}

TEST_F(Paint, AGradientRunsThroughItsStopsInThePdfAndThePng) {
  ASSERT_EQ(
      paint("shape: {fill: {linear: [red, red, blue, blue], angle: 90, stops: [0%, 20%, 30%, 100%]}}").code,
      0);
  EXPECT_PRED2(is_near, printed_at(15, 80), kRed);
  EXPECT_PRED2(is_near, printed_at(35, 20), kBlue);
  EXPECT_PRED2(is_near, png().at(15, 80), kRed);
  EXPECT_PRED2(is_near, png().at(35, 20), kBlue);
}

TEST_F(Paint, ABoxWithOpacityFadesAsOne) {
  ASSERT_EQ(paint("stack: {opacity: 50%, fill: red, items: [{shape: {fill: blue, width: 50mm, x: 0}}]}").code,
            0);
  const Colour pale_blue{128, 128, 255};
  EXPECT_PRED2(is_near, printed_at(25, 50), pale_blue);
  EXPECT_PRED2(is_near, png().at(25, 50), pale_blue);
}

TEST_F(Paint, InLowInkAGradientIsPaleAndAShadowIsGone) {
  const std::string page =
      "stack: {items: [{shape: {width: 40mm, x: 0, fill: {linear: [black, navy]}, shadow: {colour: black, x: "
      "20mm}}}]}";
  ASSERT_EQ(paint(page).code, 0);
  EXPECT_LT(printed_at(50, 50).red, 40);
  ASSERT_EQ(paint(page, {"--low-ink"}).code, 0);
  EXPECT_GT(printed_at(20, 50, true).red, 180);
  EXPECT_EQ(printed_at(50, 50, true), kWhite);
}

TEST_F(Paint, JustifiedLinesReachTheRightEdgeButTheLast) {
  ASSERT_EQ(paint(column_of("value: 'one two three four five six seven eight nine ten eleven end', width: "
                            "40mm, align: justify"))
                .code,
            0);
  const std::vector<PdfFile::Word> words = PdfFile(pdf()).words(0);
  const Length edge = words.front().box.left() + 40.0_mm;
  int full_lines = 0;
  for (std::size_t i = 0; words.at(i).text != "end"; ++i) {
    if (words[i + 1].box.top() < words[i].box.top() + 1.0_mm) continue;
    EXPECT_NEAR(words[i].box.right().mm(), edge.mm(), 0.2) << words[i].text;
    ++full_lines;
  }
  EXPECT_GE(full_lines, 2);
  EXPECT_LT(PdfFile(pdf()).find(0, "end").right(), edge - 3.0_mm);
}

TEST_F(Paint, TextAlongAPathFollowsItAndMustFit) {
  ASSERT_EQ(paint("text: {value: Downhill all the way, along: 'M 50 10 L 50 90'}").code, 0);
  const Rect word = PdfFile(pdf()).find(0, "Downhill");
  EXPECT_GT(word.size.height, word.size.width * 2);
  EXPECT_THAT(paint("text: {value: Downhill all the way, along: 'M 50 10 L 50 15'}").err,
              HasSubstr("does not fit"));
}

TEST(Hyphenation, IsALastResortUnlessTheTemplateSaysOtherwise) {
  const std::string roomy = "value: The extraordinary representation, width: 36mm";
  EXPECT_THAT(lay(column_of(roomy)).words(), testing::Each(Not(HasSubstr("-"))));
  EXPECT_THAT(lay(column_of(roomy + ", hyphenate: true")).words(), testing::Contains(HasSubstr("-")));

  const std::string tight = "value: representation, width: 15mm";
  const Laid divided = lay(column_of(tight));
  EXPECT_THAT(divided.problems, AllOf(HasSubstr("note:"), Not(HasSubstr("error:"))));
  EXPECT_THAT(divided.words(), testing::Contains(HasSubstr("-")));
  EXPECT_THAT(lay(column_of(tight + ", hyphenate: false")).problems, HasSubstr("does not fit"));
}

TEST(PaintKeys, ThatDoNothingOrAreWrongSaySo) {
  EXPECT_THAT(lay("text: {value: Hi, align: stretch}").problems,
              AllOf(HasSubstr("stretch"), HasSubstr("justify")));
  for (const char* keys :
       {"opacity: 2", "fill: {linear: [red]}", "fill: {linear: [red, blue], stops: [0%]}",
        "fill: {linear: [red, blue], radial: [red, blue]}", "fill: '#12345'", "shadow: {blurr: 1mm}"})
    EXPECT_THAT(lay(std::string("shape: {") + keys + "}").problems, HasSubstr("error:")) << keys;
}

TEST(HexGrid, NamesItsCellsAndPutsNeighboursOneCellApart) {
  const std::string cell =
      "items: [{text: {value: '{cell.name}', anchor: centre}}, {shape: {fill: red, width: 2mm, height: 2mm, "
      "anchor: centre}}]";
  const Laid laid = lay("hex_grid: {cells: [2, 2], cell_size: 20mm, " + cell + "}");
  EXPECT_THAT(laid.words(), ElementsAre("A1", "B1", "A2", "B2"));
  EXPECT_THAT(laid.shapes, ElementsAre("9 11 2 2", "29 11 2 2", "19 28 2 2", "39 28 2 2"));
}

TEST(HexGrid, OfRingsHasAxialCoordinatesRoundItsMiddle) {
  const Laid laid =
      lay("hex_grid: {rings: 2, cell_size: 15mm, items: [{text: '{cell.ring}/{cell.q + cell.r + cell.s}'}]}");
  const Names words = laid.words();
  EXPECT_EQ(words.size(), 19U);
  EXPECT_EQ(std::ranges::count(words, "0/0"), 1);
  EXPECT_EQ(std::ranges::count(words, "1/0"), 6);
  EXPECT_EQ(std::ranges::count(words, "2/0"), 12);
}

class RunOn : public LoneSheet {
 protected:
  static std::string sentences(int count) {
    std::string text;
    for (int i = 1; i <= count; ++i) text += "This is sentence " + std::to_string(i) + " of the rule. ";
    return text;
  }
};

TEST_F(RunOn, TextGoesOnToTheBackOnlyIfAskedAndLosesNoWord) {
  const std::string sheet = "title,text\nLong," + sentences(60) + "\nShort,Go.\n";
  EXPECT_EQ(build_csv(sheet).code, 1);
  const Result result = build_csv(sheet, {"--overflow", "back"});
  ASSERT_EQ(result.code, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr("Long"));
  const PdfFile file(pdf());
  ASSERT_EQ(file.pages(), 2);
  EXPECT_THAT(file.text(0), HasSubstr("sentence 1 of"));
  EXPECT_THAT(file.text(1), AllOf(HasSubstr("Long"), HasSubstr("sentence 60 of")));
  for (int i = 1; i <= 60; ++i)
    EXPECT_EQ(times_in(file.text(), "sentence " + std::to_string(i) + " of"), 1U) << i;
  EXPECT_THAT(build_csv("title,text\nLong," + sentences(300), {"--overflow", "back"}).err,
              HasSubstr("does not fit"));
}

}  // namespace
}  // namespace hustings::test
