// Each kind of item, through our PDF and poppler, against Cairo's drawing of it and against a stored image.

#include <fmt/format.h>

#include "generator/formats/path_data.hpp"
#include "generator/formats/pictures/bitmap.hpp"
#include "generator/formats/pictures/svg.hpp"
#include "generator/render/pdf/document.hpp"
#include "generator/render/png.hpp"
#include "tests/support/pages.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

constexpr Size kPage{72.0_pt * 2, 72.0_pt};
constexpr int kDpi = 288;
constexpr int kStrayPixels = 10;  // Of 165,888. The renderers differ at the very tips of letters.
constexpr Colour kGreen{0, 140, 60};
constexpr Colour kBlack{};

Path path_of(const std::string& data) { return parse_path_data(data, {}); }
Rect square(double x, double y, double side) {
  return {{Length::from_mm(x), Length::from_mm(y)}, {Length::from_mm(side), Length::from_mm(side)}};
}
FramePtr shared(std::vector<Item> items) {
  return std::make_shared<const Frame>(Frame{kPage, std::move(items)});
}
std::shared_ptr<const Picture> bitmap(std::string bytes) {
  return std::make_shared<const Picture>(parse_bitmap(std::move(bytes), "picture", {}));
}

Frame shapes() {
  return {kPage,
          {Shape{Path::rectangle(square(2, 2, 9)), kRed},
           Shape{Path::rectangle(square(14, 2, 9), 3.0_mm), kBlue, kGreen, 3.0_pt},
           Shape{Path::ellipse(square(26, 2, 9)), {}, kBlack, 2.0_pt, {6.0_pt, 4.0_pt}},
           Shape{path_of("M 43 1 L 46 11 L 38 5 L 48 5 L 40 11 Z"), kGreen},  // Its middle is filled too.
           Shape{path_of("M 3 22 L 7 14 L 11 22"), {}, kRed, 5.0_pt},  // A round join, and square ends.
           Shape{path_of("M 15 22 C 18 10 24 26 28 15"), {}, kBlue, 3.0_pt, {{}, 7.0_pt}},  // Dots.
           Shape{path_of("M 32 15 H 48"), {}, kBlue, 4.0_pt},                               // Whole again.
           Shape{path_of("M 32 21 H 48"), {}, kRed, {}}}};  // No width, and so no ink.
}

Frame text() {
  const Laid laid = lay(R"(column: {padding: 1mm, size: 13pt, line_height: 1.25, items: [
  text: 'AVA **To** *fi* q̣̇ (\\) :oil:',
  text: {value: 'Wave 抽牌 🔥', font: "{display-font}", weight: bold, colour: red, tracking: 0.1},
  text: 'हिन्दी שָׁלוֹם مرحبا',
  text: {value: Under, underline: true, colour: blue}]})");
  EXPECT_EQ(laid.problems, "");
  return {kPage, {Group{{}, laid.frames.at(0)}}};
}

Frame bitmaps() {
  Frame page{kPage,
             {Shape{Path::rectangle({{{}, 5.0_mm}, {kPage.width, 3.0_mm}}), kGreen},
              Image{square(2, 2, 10), bitmap(halves_png(200, 200, true)), {}},
              Image{square(14, 2, 10), bitmap(halves_png(200, 200)), {}, 0.4},
              Image{square(26, 2, 10), bitmap(halves_jpeg(200, 200)), {}},
              Image{square(38, 2, 10), bitmap(halves_jpeg(200, 200)), {}, 0.4}}};
  for (int orientation = 1; orientation <= 8; ++orientation)
    page.items.emplace_back(
        Image{square(6 * orientation - 4, 16, 5), bitmap(halves_jpeg(96, 96, orientation, true)), {}});
  return page;
}

Frame drawings() {
  Diagnostics problems;
  const auto drawing = std::make_shared<const Picture>(parse_svg(
      make_source("a.svg", R"(<svg viewBox="0 0 10 10"><circle cx="4" cy="4" r="3" fill="currentColor"/>
<path d="M 1 9 H 14 M 9 9 V 1" stroke="black" fill="none"/></svg>)"),
      problems));
  return {
      kPage,
      {Shape{path_of("M 1 22 H 50"), kRed, kRed, 3.0_pt, {4.0_pt, 4.0_pt}},  // Its pen must not reach them.
       Image{square(2, 2, 14), drawing, kBlue}, Image{square(18, 2, 14), drawing, kGreen},
       Image{square(34, 2, 14), drawing, kGreen, 0.4}}};
}

Frame groups() {
  const Shape bar{Path::rectangle({{}, {12.0_mm, 4.0_mm}}), kBlue, kBlack, 1.5_pt, {3.5_pt, 3.5_pt}};
  const FramePtr window =
      shared({Shape{Path::rectangle(square(0, 0, 12)), kRed},
              Group{Transform::rotate(45), shared({bar}), Path::rectangle(square(3, 0, 6))}});
  return {kPage,
          {Group{Transform::move({6.0_mm, 2.0_mm}) * Transform::rotate(30), shared({bar})},
           Group{Transform::move({48.0_mm, 2.0_mm}) * Transform::scale(-2, 2), shared({bar})},
           Group{Transform::move({16.0_mm, 12.0_mm}), window, Path::ellipse(square(0, 0, 12))},
           Shape{Path::rectangle(square(32, 14, 8)), kRed},  // The clip has ended, and so has its colour.
           Group{Transform::move({1.0_mm, 15.0_mm}) * Transform::rotate(-20) * Transform::scale(2, 2),
                 lay("text: '**Ag**'").frames.at(0)}}};
}

Frame from_template(const std::string& items) {
  const Laid laid =
      lay("stack: {width: 50.8mm, height: 25.4mm, style: display, items: [shape: {y: 8mm, height: 8mm, fill: "
          "'#0c0'}, row: "
          "{padding: 2mm, gap: 2mm, items: [" +
          items + "]}]}");
  EXPECT_EQ(laid.problems, "");
  return {kPage, {Group{{}, laid.frames.at(0)}}};
}

Frame translucency() {
  return from_template(R"(shape: {grow: 1, fill: '#ff000080', stroke: '#0000ff80', stroke_width: 4pt},
  stack: {grow: 1, opacity: 0.5, fill: blue, items: [text: {value: Ag, colour: white, size: 18pt}, shape: {y: 50%, height: 5mm, fill: red, opacity: 0.5}]},
  text: {grow: 1, value: 'Ag :star:', colour: '#00000080', size: 18pt},
  image: {grow: 1, source: waffle, tint: '#ff0000c0'})");
}

Frame gradients() {
  return from_template(R"(shape: {grow: 1, fill: {linear: [red, blue]}, stroke: black},
  shape: {grow: 1, radius: 3mm, fill: {linear: [red, white, blue, black], angle: 45, stops: [20%, 50%, 50%, 90%]}},
  shape: {grow: 1, form: ellipse, rotate: 20, fill: {radial: [white, blue], centre: [30%, 30%]}},
  shape: {grow: 1, fill: {linear: [black, none, '#ff000080']}})");
}

Frame shadows_and_outlines() {
  return from_template(
      R"(shape: {width: 8mm, fill: red, radius: 2mm, shadow: {x: 1mm, y: 1mm, blur: 1mm, colour: black}},
  text: {value: Ag, size: 26pt, colour: white, outline: blue, outline_width: 1.5pt, valign: middle},
  text: {value: Ag, size: 26pt, colour: white, shadow: {x: 0.6mm, y: 0.6mm, blur: 0, colour: red}, valign: middle},
  text: {value: Bent, size: 12pt, underline: true, along: 'M 0 20 Q 0 6 10 6'})");
}

class PdfWriter : public testing::Test, public ScratchFolder {
 protected:
  /// Returns the file's path.
  std::string as_pdf(const Frame& page) const {
    PdfResources resources;
    const PdfPage drawn = draw_pdf_page(page, resources);
    Navigator navigator;
    navigator.begin_section("part", "Part");
    navigator.add_page(page);
    Diagnostics problems;
    Spool file;
    write_pdf({&drawn}, {"Title", "en"}, navigator.finish(problems), file);
    return write("page.pdf", file.read({0, file.size()}));
  }

  PngFile by_poppler(const Frame& page) const {
    as_pdf(page);
    const Result result = shell(fmt::format("pdftoppm -png -r {} -singlefile page.pdf poppler", kDpi));
    EXPECT_EQ(result.out, "");  // It would tell of a fault in the file.
    return PngFile(path("poppler.png"));
  }

  PngFile by_cairo(const Frame& page) const {
    return PngFile(write("cairo.png", render_png(page, PixelSize::of(page.size, kDpi))));
  }

  void expect_same(const Frame& page, const std::string& name) const {
    const PngFile ours = by_poppler(page);
    const std::filesystem::path reference = root() / "tests/generator/render/references" / (name + ".png");
    update_reference(path("poppler.png"), reference);
    EXPECT_LE(differing_pixels(ours, by_cairo(page)), kStrayPixels);
    EXPECT_LE(differing_pixels(ours, PngFile(reference)), kStrayPixels)
        << "if the change is meant, run scripts/update-references";
  }
};

TEST_F(PdfWriter, DrawsShapesAsCairoDoes) { expect_same(shapes(), "shapes"); }
TEST_F(PdfWriter, DrawsTextAsCairoDoes) { expect_same(text(), "text"); }
TEST_F(PdfWriter, DrawsBitmapsAsCairoDoes) { expect_same(bitmaps(), "bitmaps"); }
TEST_F(PdfWriter, DrawsDrawingsAsCairoDoes) { expect_same(drawings(), "drawings"); }
TEST_F(PdfWriter, DrawsGroupsAsCairoDoes) { expect_same(groups(), "groups"); }

TEST_F(PdfWriter, DrawsTranslucencyAsCairoDoes) { expect_same(translucency(), "translucency"); }
TEST_F(PdfWriter, DrawsGradientsAsCairoDoes) { expect_same(gradients(), "gradients"); }
TEST_F(PdfWriter, DrawsShadowsAndOutlinesAsCairoDoes) {
  expect_same(shadows_and_outlines(), "shadows-and-outlines");
}

TEST_F(PdfWriter, GivesLinksAndDestinationsNoInk) {
  const Frame page{kPage, {Link{square(2, 2, 10), "here", {}}, Destination{{}, "here", "A place"}}};
  EXPECT_EQ(by_poppler(page).pixels, by_cairo({kPage}).pixels);
  EXPECT_EQ(by_cairo(page).pixels, by_cairo({kPage}).pixels);
  const PdfFile file(as_pdf(page));
  EXPECT_THAT(file.links(0), ElementsAre(0));
  EXPECT_THAT(file.bookmarks(), ElementsAre("A place"));
}

TEST_F(PdfWriter, IsComparedCloselyEnoughToShowAShiftOrALostItem) {
  for (const Frame& page : {shapes(), text(), bitmaps(), drawings(), groups()}) {
    const Frame shifted{kPage, {Group{Transform::move({1.5_pt, {}}), shared(page.items)}}};
    EXPECT_GT(differing_pixels(by_poppler(page), by_cairo(shifted)), 10 * kStrayPixels);
    Frame less = page;
    less.items.erase(less.items.begin());
    EXPECT_GT(differing_pixels(by_poppler(page), by_cairo(less)), 10 * kStrayPixels);
  }
}

}  // namespace
}  // namespace hustings::test
