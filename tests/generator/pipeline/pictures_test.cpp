#include "tests/support/painted_card.hpp"
#include "tests/support/pdf.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

constexpr Colour kGreen{0, 255, 0};

class Pictures : public PaintedCard {
 protected:
  /// Copies a stored sample into the kit.
  void use_sample(const std::string& name) const {
    write("deck/" + name, read_file(root() / "tests/generator/pipeline/pictures" / name));
  }

  void write_svg(const std::string& name, const std::string& body) const {
    write("deck/" + name,
          "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
          "viewBox='0 0 100 100'>" +
              body + "</svg>");
  }

  /// The PDF and the PNG must both have this colour there.
  void expect_colour(int x, int y, Colour colour) const {
    EXPECT_PRED2(is_near, printed_at(x, y), colour) << "in the PDF at " << x << ", " << y;
    EXPECT_PRED2(is_near, png().at(x, y), colour) << "in the PNG at " << x << ", " << y;
  }

  void expect_printed(const std::string& element) const {
    const Result result = paint(element);
    EXPECT_EQ(result.code, 0) << result.err;
  }
};

constexpr const char* kOneInch = "stack: {items: [{image: {source: a, width: 1in, anchor: centre}}]}";

TEST_F(Pictures, AreResampledOnlyWhenWellAboveTheLimit) {
  write("deck/a.jpg", halves_jpeg(1600, 800));
  expect_printed(kOneInch);
  EXPECT_EQ(embedded(), "600x300 jpeg");
  expect_colour(42, 50, kRed);
  expect_colour(58, 50, kBlue);
  paint(kOneInch, {"--max-ppi", "200"});
  EXPECT_EQ(embedded(), "200x100 jpeg");
  paint(kOneInch, {"--max-ppi", "1400"});
  EXPECT_EQ(embedded(), "1600x800 jpeg");
  EXPECT_EQ(paint(kOneInch, {"--max-ppi", "lots"}).code, 2);
}

TEST_F(Pictures, ThatNeedNoChangeGoInByteForByte) {
  const std::string photo = halves_jpeg(1600, 800);
  write("deck/a.jpg", photo);
  paint(kOneInch, {"--max-ppi", "none"});
  EXPECT_NE(read_file(pdf()).find(photo), std::string::npos);
}

TEST_F(Pictures, OfLineArtOrWithTransparencyStayLossless) {
  write("deck/a.png", halves_png(1600, 800));
  expect_printed(kOneInch);
  EXPECT_EQ(embedded(), "600x300 image");
  write("deck/a.png", halves_png(1600, 800, true));
  expect_printed("stack: {fill: lime, items: [{image: {source: a, width: 1in, anchor: centre}}]}");
  EXPECT_EQ(embedded(), "600x300 image");
  expect_colour(58, 50, kGreen);
}

TEST_F(Pictures, HaveTheColoursOfTheirProfile) {
  for (const std::string name : {"red-with-swapped-profile.png", "red-with-swapped-profile.jpg"}) {
    use_sample(name);
    expect_printed("image: {source: " + name + ", fit: cover}");
    expect_colour(50, 50, kGreen);
  }
}

TEST_F(Pictures, OfEveryKindPrintAlike) {
  for (const std::string name :
       {"halves.webp", "halves-arithmetic.jpg", "halves-4x2.jpg", "halves-progressive.jpg"}) {
    SCOPED_TRACE(name);
    use_sample(name);
    expect_printed("image: {source: " + name + ", fit: cover}");
    expect_colour(20, 50, kRed);
    expect_colour(80, 50, kBlue);
  }
}

TEST_F(Pictures, ThatSomeReadersCannotDecodeDoNotGoInAsTheyAre) {
  for (const std::string name : {"halves-arithmetic.jpg", "halves-4x2.jpg"}) {
    use_sample(name);
    expect_printed("image: " + name);
    EXPECT_EQ(read_file(pdf()).find(read_file(path("deck/" + name))), std::string::npos) << name;
  }
}

TEST_F(Pictures, InCmykAreNotInverted) {
  use_sample("cyan-cmyk.jpg");
  expect_printed("image: {source: cyan-cmyk.jpg, fit: cover}");
  for (const Colour colour : {printed_at(50, 50), png().at(50, 50)}) {
    EXPECT_LT(colour.red, 60);
    EXPECT_GT(colour.blue, 200);
  }
}

TEST_F(Pictures, Interlaced16BitKeepEveryRow) {
  use_sample("stripes-interlaced-16.png");  // Ten rows, red and blue in turn.
  expect_printed("image: stripes-interlaced-16.png");
  for (int row = 0; row < 10; ++row) {
    const Colour colour = png().at(50, 10 * row + 5);
    EXPECT_EQ(colour.red > colour.blue, row % 2 == 0) << row;
  }
}

TEST_F(Pictures, AreFoundInAnotherCaseOrDecomposedIfOnlyOneMatches) {
  write("deck/Tower.PNG", halves_png(8, 8));
  write("deck/cafe\u0301.png", halves_png(8, 8));
  expect_printed(
      "row: {items: [{image: {source: tower.png, width: 1mm}}, {image: {source: caf\u00E9.png, width: "
      "1mm}}]}");
  write("deck/TOWER.png", halves_png(8, 8));
  EXPECT_EQ(paint("image: tower.png").code, 1);
}

TEST_F(Pictures, WithTheirOwnBleedLoseItAtTheCut) {
  use_sample("blue-in-red-bleed.png");
  write("deck/templates/card.yaml",
        "format: 1\nsize: poker\nimage: {source: blue-in-red-bleed.png, fit: cover}");
  const Result result = build_kit("title\nA\n", "template: card");
  EXPECT_THAT(result.err, HasSubstr("bleed"));
  EXPECT_PRED2(is_near, png().at(1, 1), kBlue);
  edit("deck/templates/card.yaml", "fit: cover", "fit: cover, bleed: none");
  EXPECT_PRED2(is_near, png().at(1, 1), kRed);
}

TEST_F(Pictures, AreZoomedAndPannedInTheirWindow) {
  write("deck/a.png", halves_png(800, 800));
  expect_printed(
      "stack: {items: [{image: {source: a, width: 50mm, height: 50mm, anchor: centre, zoom: 2, pan_x: "
      "20%}}]}");
  expect_colour(57, 50, kRed);
  expect_colour(63, 50, kBlue);
  expect_colour(78, 50, kWhite);
}

TEST_F(Pictures, AreTintedWhateverTheirColour) {
  write_svg("a.svg", "<rect width='50' height='100' fill='#123456'/>");
  write("deck/b.png", halves_png(800, 800, true));
  for (const std::string name : {"a", "b"}) {
    expect_printed("image: {source: " + name + ", tint: lime}");
    expect_colour(25, 50, kGreen);
    expect_colour(75, 50, kWhite);
  }
}

TEST_F(Pictures, CanBeOneElementOfAnSvg) {
  write_svg("a.svg",
            "<rect width='100' height='100' fill='red'/><rect id='dot' width='5' height='5' fill='blue'/>");
  expect_printed("image: 'a.svg#dot'");
  expect_colour(80, 80, kBlue);
  EXPECT_THAT(paint("image: 'a.svg#dto'").err, AllOf(HasSubstr("error"), HasSubstr("dto")));
}

TEST_F(Pictures, KeepADropShadowAndItsShapeAtPrintResolution) {
  write_svg(
      "a.svg",
      "<filter id='f' width='2'><feDropShadow dx='20' dy='0' stdDeviation='1' flood-color='blue'/></filter>"
      "<rect x='20' y='20' width='40' height='60' fill='red' filter='url(#f)'/>");
  expect_printed("image: a");
  expect_colour(40, 50, kRed);
  expect_colour(70, 50, kBlue);
  EXPECT_GE(std::stoi(shell("pdfimages -list " + pdf() + " | awk 'NR == 3 { print $13 }'").out), 295);
}

TEST_F(Pictures, PrintDespiteAHiddenLinkOrAPrefixButNotAVisibleLink) {
  const std::string link = "<image xlink:href='guide.png' width='10' height='10'/>";
  write_svg("a.svg", "<rect width='100' height='100' fill='blue'/><g style='display:none'>" + link + "</g>");
  write("deck/b.svg",
        "<s:svg xmlns:s='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><s:rect width='9' height='9' "
        "fill='blue'/></s:svg>");
  for (const std::string name : {"a", "b"}) {
    expect_printed("image: " + name);
    expect_colour(50, 50, kBlue);
  }
  write_svg("a.svg", link);
  EXPECT_THAT(paint("image: a").err, AllOf(HasSubstr("error"), HasSubstr("guide.png")));
}

TEST_F(Pictures, WithLiveTextCostOneNote) {
  write_svg("a.svg", "<text y='20'>Hi</text>");
  const Result result = paint(
      "row: {items: [{image: {source: a, width: 9mm}}, {image: {source: a, width: 8mm}}]}", {"--strict"});
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_EQ(times_in(result.err, "a.svg"), 1U) << result.err;
}

TEST_F(Pictures, ThatAreCutShortAreErrors) {
  for (const std::string name :
       {"halves.webp", "halves-arithmetic.jpg", "halves-progressive.jpg", "stripes-interlaced-16.png"}) {
    use_sample(name);
    const std::string bytes = read_file(path("deck/" + name));
    write("deck/" + name, bytes.substr(0, bytes.size() - 25));
    const Result result = paint("image: " + name);
    EXPECT_EQ(result.code, 1) << name;
    EXPECT_THAT(result.err, HasSubstr(name));
  }
}

}  // namespace
}  // namespace hustings::test
