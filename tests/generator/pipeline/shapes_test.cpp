#include "tests/support/painted_card.hpp"
#include "tests/support/pdf.hpp"

namespace hustings::test {
namespace {

using Shapes = PaintedCard;

TEST_F(Shapes, APngIsClearOutsideTheCut) {
  paint("shape: {fill: blue}");
  for (const char* shape : {"round", "hex", "hex-flat"}) {
    std::filesystem::remove_all(path("out"));
    const PngFile image = png({"--shape", shape});
    EXPECT_EQ(image.at(3, 3).alpha, 0) << shape;
    EXPECT_EQ(image.at(image.across / 2, 2), kBlue) << shape;
  }
}

TEST_F(Shapes, TextOnTheRimOfADiscIsOutsideItsSafeZone) {
  paint("stack: {items: [{text: {value: Rim, x: 15.5mm, y: 15.5mm}}]}");
  const std::string complaint = "'Rim'";
  EXPECT_THAT(hustings({"check", path("deck")}).out, Not(HasSubstr(complaint)));
  edit("deck/kit.yaml", "template: card", "template: card, shape: round");
  const Result checked = hustings({"check", path("deck")});
  EXPECT_THAT(checked.out + checked.err, HasSubstr(complaint));
}

TEST_F(Shapes, TextPastTheCutIsAWarning) {
  const Result result =
      paint("stack: {items: [{text: {value: Lost, x: 5mm, y: 5mm}}]}", {"--shape", "round", "--strict"});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.err, HasSubstr("Lost"));
}

TEST_F(Shapes, ADiscThatFillsItsSquareIsCutRoundAndBleedsAllTheWayRound) {
  const Result result = paint("shape: {form: ellipse, fill: blue}");
  EXPECT_THAT(result.err, HasSubstr("round"));
  const PdfFile file(pdf());
  const Rect ink = file.ink(0);
  const Point centre{ink.left() + ink.size.width / 2, ink.top() + ink.size.height / 2};
  const auto on_diagonal = [&](Length distance) {
    return file.colour_at(0, {centre.x + distance * 0.7071, centre.y + distance * 0.7071});
  };
  EXPECT_PRED2(is_near, on_diagonal(51.5_mm), kBlue);
  EXPECT_EQ(on_diagonal(56.0_mm), kWhite);
}

TEST_F(Shapes, ThePathOfABackIsItsMirrorImage) {
  write("deck/templates/blue.yaml", "format: 1\nsize: [40mm, 40mm]\nshape: {fill: blue}");
  ASSERT_EQ(build_kit("title\nA\n", "template: blue, back: blue, shape: {path: 'M 0 0 H 40 L 0 40 Z'}").code,
            0);
  const PngFile front = png();
  EXPECT_EQ(front.at(5, 25), kBlue);
  EXPECT_EQ(front.at(35, 25).alpha, 0);
  const PngFile back(std::string(trimmed(shell("ls \"$PWD\"/out/deck/en/png/*/back*/*.png").out)));
  EXPECT_EQ(back.at(50, 250).alpha, 0);
  EXPECT_EQ(back.at(350, 250), kBlue);
}

TEST_F(Shapes, TheDefaultCardShowsTheWholeRowInEach) {
  for (const std::string shape : {"rounded", "round", "hex", "hex-flat"}) {
    const Result result =
        build_csv("title,cost,text,power\nFerry,2,Cross the river.,7\n", {"--shape", shape, "--strict"});
    EXPECT_EQ(result.code, 0) << result.err;
    for (const char* word : {"Ferry", "2", "Cross the river.", "7"})
      EXPECT_THAT(words("cards-" + shape), HasSubstr(word)) << shape;
  }
}

TEST_F(Shapes, TabletopSimulatorGetsItsOwnDiscsAndHexes) {
  write("deck.csv", "title\nA\nB\n");
  for (const auto& [shape, type] : {std::pair{"round", "4"}, std::pair{"hex", "3"}}) {
    std::filesystem::remove_all(path("out"));
    ASSERT_EQ(hustings({"export", path("deck.csv"), "--to", "tts", "--shape", shape, "-o", path("out")}).code,
              0);
    EXPECT_THAT(shell("find out -name '*.json' | xargs cat").out,
                HasSubstr(std::string("\"Type\": ") + type));
  }
}

TEST_F(Shapes, APathThatCannotBeCutIsRefused) {
  for (const char* shape : {"{path: 'M 0 0 L 40 40 H 0 L 40 0 Z'}", "{path: 'M 0 0 H 40'}", "oval"}) {
    const Result result = build_kit("title\nA\n", std::string("shape: ") + shape);
    EXPECT_EQ(result.code, 1) << shape;
    EXPECT_THAT(result.err, HasSubstr("kit.yaml:5:")) << shape;
  }
}

}  // namespace
}  // namespace hustings::test
