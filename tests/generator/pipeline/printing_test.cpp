// A designer's own deck, in every way of printing it.

#include <fmt/format.h>

#include "tests/support/own_deck.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

Point middle(const Rect& rect) { return rect.origin + rect.size.centre(); }

TEST_F(OwnDeck, HasEachBackBehindItsFrontForEitherFlipAndEitherWayUp) {
  const std::vector<std::tuple<Names, std::string, bool>> cases{
      {{}, "cards", true},
      {{"--flip", "short"}, "cards-short-edge", false},
      {{"--sheets", "landscape"}, "cards-landscape-sheets", false},
      {{"--sheets", "landscape", "--flip", "short"}, "cards-landscape-sheets-short-edge", true},
      {{"--landscape", "--flip", "short"}, "cards-landscape-short-edge", false}};
  for (const auto& [options, stem, turns_sideways] : cases) {
    const PdfFile pdf = built(options, stem);
    ASSERT_EQ(pdf.pages(), 4) << stem;
    EXPECT_THAT(pdf.setting("/ViewerPreferences"),
                HasSubstr(stem.ends_with("short-edge") ? "FlipShortEdge" : "FlipLongEdge"));
    for (int card = 1; card <= 11; ++card) {
      const int page = card > 9 ? 2 : 0;
      const Point front = middle(pdf.find(page, fmt::format("F{}", card)));
      const Point back = middle(pdf.find(page + 1, fmt::format("B{}", card)));
      EXPECT_NEAR(front.x.mm(), (turns_sideways ? pdf.size(0).width - back.x : back.x).mm(), 1) << stem;
      EXPECT_NEAR(front.y.mm(), (turns_sideways ? back.y : pdf.size(0).height - back.y).mm(), 1) << stem;
    }
  }
}

TEST_F(OwnDeck, MovesOnlyTheBacksByTheOffsetAndTheCalibrationPageWithThem) {
  const PdfFile plain = built({}, "cards");
  const PdfFile moved = built({"--back-offset", "1.5,-0.5mm"}, "cards-offset");
  EXPECT_EQ(moved.find(0, "F1").origin, plain.find(0, "F1").origin);
  const Point shift = moved.find(1, "B1").origin - plain.find(1, "B1").origin;
  EXPECT_NEAR(shift.x.mm(), 1.5, 0.02);
  EXPECT_NEAR(shift.y.mm(), -0.5, 0.02);
  const Rect before = built({"--only", "calibration"}, "calibration").ink(1);
  EXPECT_NEAR((built({"--only", "calibration", "--back-offset", "2,0"}, "calibration-offset").ink(1).left() -
               before.left())
                  .mm(),
              2, 0.5);
  EXPECT_EQ(run("build", {"--back-offset", "3"}).code, 2);
}

TEST_F(OwnDeck, FoldsEachBackOntoItsFrontOrLeavesTheBacksOut) {
  const PdfFile folded = built({"--layout", "gutter-fold"}, "cards-gutter-fold");
  EXPECT_EQ(folded.pages(), 3);
  EXPECT_NEAR((middle(folded.find(2, "F11")).x + middle(folded.find(2, "B11")).x).mm(), (8.5_in).mm(), 1);
  EXPECT_NEAR(middle(folded.find(2, "F11")).y.mm(), middle(folded.find(2, "B11")).y.mm(), 0.1);
  const PdfFile fronts = built({"--layout", "fronts"}, "cards-fronts");
  EXPECT_EQ(fronts.pages(), 2);
  EXPECT_THAT(fronts.text(), Not(HasSubstr("B")));
}

TEST_F(OwnDeck, GivesAShopOneSideToAPageWithArtInTheBleed) {
  side("card", "shape: {fill: '#f00'}");
  const PdfFile shop = built({"--layout", "shop"}, "cards-shop");
  EXPECT_EQ(shop.pages(), 22);
  EXPECT_EQ(shop.setting(1, "/BleedBox"), "[ 0.000 0.000 198.000 270.000 ]");
  EXPECT_EQ(shop.setting(1, "/TrimBox"), "[ 9.000 9.000 189.000 261.000 ]");
  for (const Point at : {Point{1.0_mm, 1.0_mm}, {1.0_mm, 40.0_mm}, {69.0_mm, 94.0_mm}})
    EXPECT_EQ(shop.colour_at(0, at), kRed);
  EXPECT_EQ(shop.colour_at(1, {1.0_mm, 1.0_mm}), kWhite);
}

TEST_F(OwnDeck, ReprintsCardsByIdNumberOrRangeBesideTheWholeDeck) {
  EXPECT_EQ(built({"--cards", "c2,4-5,c9..c10"}, "cards-selection").text(0), "F2 F4 F5 F9 F10 ");
  EXPECT_FALSE(fs::exists(path("out/deck/en/letter/cards.pdf")));
  const Result unknown = run("build", {"--cards", "c12"});
  EXPECT_EQ(unknown.code, 2);
  EXPECT_THAT(unknown.err, HasSubstr("'c12', which is no card"));
}

TEST_F(OwnDeck, ComesInEverySizeEitherWayUpAndIsTiledIfItMustBe) {
  fs::remove_all(path("templates"));
  const std::vector<std::pair<std::string, Size>> sizes{
      {"bridge", {2.25_in, 3.5_in}}, {"mini", {1.75_in, 2.5_in}},        {"tarot", {2.75_in, 4.75_in}},
      {"square", {2.5_in, 2.5_in}},  {"euro-poker", {63.0_mm, 88.0_mm}}, {"50x70mm", {50.0_mm, 70.0_mm}}};
  for (const auto& [name, size] : sizes) {
    const Size page{size.width + 0.25_in, size.height + 0.25_in};
    EXPECT_TRUE(built({"--size", name, "--layout", "shop"}, "cards-" + name + "-shop").size(0).is_about(page))
        << name;
    EXPECT_TRUE(
        built({"--size", name, "--landscape", "--layout", "shop"}, "cards-" + name + "-landscape-shop")
            .size(1)
            .is_about(page.turned()));
  }
  EXPECT_EQ(
      built({"--size", "250x350mm", "--cards", "1", "--layout", "fronts"}, "cards-250x350mm-fronts-selection")
          .pages(),
      2);
  EXPECT_THAT(run("build", {"--size", "pokr"}).err, HasSubstr("did you mean 'poker'"));
}

TEST_F(OwnDeck, TakesLittleInkOnRequestAndStaysLegible) {
  side("card",
       "text: {value: I, size: 150pt, weight: bold, fill: '#00f', colour: white, align: centre, valign: "
       "middle}");
  const PdfFile pale = built({"--low-ink"}, "cards-low-ink");
  EXPECT_GT(pale.colour_at(0, {20.0_mm, 20.0_mm}).red, 220);
  EXPECT_LT(pale.colour_at(0, {0.5_in + 1.25_in, 2.0_in}).red, 80);
}

TEST_F(OwnDeck, ShowsAndChecksItsSafeZone) {
  EXPECT_THAT(hustings({"check", path("deck.csv")}).out, testing::ContainsRegex("proved +safe-zone"));
  side("card", "text: '{card.title}'");
  EXPECT_THAT(hustings({"check", path("deck.csv")}).err, HasSubstr("warning: 'F1' is outside the safe zone"));
  EXPECT_GT(built({"--guides", "--layout", "shop"}, "cards-shop-guides").ink(1).size.width, 2.5_in);
}

TEST_F(OwnDeck, GetsABoxThatGrowsWithIt) {
  const PdfFile small = built({"--only", "tuck-box"}, "tuck-box");
  EXPECT_EQ(small.pages(), 1);
  EXPECT_THAT(small.text(), HasSubstr("11"));
  write("deck.csv", "title,qty\nMany,500\n");
  EXPECT_GT(built({"--only", "tuck-box"}, "tuck-box").pages(), 1);
}

TEST_F(OwnDeck, LetsATemplateReadItsCells) {
  write("deck.csv", "title,kind,cost,spare\nA,Spell,2,x\nB,Item,3,y\n");
  side("card",
       "text: {padding: 9mm, value: \"{card.kind == 'Spell' ? 'magic' : 'plain'} {number(card.cost) * 2}\"}");
  EXPECT_THAT(run("build", {}).err, HasSubstr("no template shows: spare\n"));
  EXPECT_EQ(built({}, "cards").text(), "magic 4 plain 6 ");
}

class OwnArt : public OwnDeck {
 protected:
  OwnArt() {
    side("card", "stack: {fill: white, items: [image: {source: '{card.art}', fit: '{card.fit}'}]}");
  }

  void deck_of(const std::string& file, const std::string& bytes, const std::string& fit = "cover") const {
    write("art/" + file, bytes);
    write("deck.csv", fmt::format("title,art,fit,qty\nA,{0},{1},12\nB,art\\{0},{1},1\n", file, fit));
  }
};

TEST_F(OwnArt, IsEmbeddedOnceAndAJpegKeepsItsBytes) {
  const std::string photo = halves_jpeg(800, 600);
  deck_of("photo.JPG", photo);
  EXPECT_EQ(built({"--strict"}, "cards").bitmaps(), 1);
  EXPECT_NE(read_file(path("out/deck/en/letter/cards.pdf")).find(photo), std::string::npos);
}

TEST_F(OwnArt, StandsUprightByItsExifInPdfsAndImages) {
  // Where the corner that is stored at the top left must be: whether on the right, and whether at the foot.
  const std::vector<std::pair<bool, bool>> corners{
      {false, false}, {true, false}, {true, true}, {false, true}};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const auto [is_right, is_low] = corners[static_cast<std::size_t>(orientation - 1) % 4];
    // The blue corner is beside it, or from 5 on above or below it.
    const bool is_on_its_side = orientation >= 5;
    const std::array<std::tuple<bool, bool, Colour>, 2> expected{
        {{is_right, is_low, kRed}, {is_right == is_on_its_side, is_low != is_on_its_side, kBlue}}};
    deck_of("photo.jpg", halves_jpeg(600, 600, orientation, true));
    const PdfFile card = built({"--layout", "shop", "--cards", "B"}, "cards-shop-selection");
    ASSERT_EQ(run("export", {"--to", "png", "--dpi", "20"}).code, 0);
    const PngFile image(path("out/deck/en/png/cards/fronts/001-a.png"));
    for (const auto& [right, low, colour] : expected) {
      EXPECT_TRUE(is_near(card.colour_at(0, {right ? 2.0_in : 0.75_in, low ? 2.5_in : 1.25_in}), colour))
          << orientation;
      EXPECT_TRUE(is_near(image.at(right ? 37 : 12, low ? 47 : 22), colour)) << orientation;
    }
  }
}

TEST_F(OwnArt, FitsOrFillsItsBoxAndKeepsItsTransparency) {
  deck_of("wide.png", halves_png(1200, 600, true), "contain");
  const PdfFile fitted = built({"--layout", "shop"}, "cards-shop");
  EXPECT_TRUE(is_near(fitted.colour_at(0, {0.5_in, 1.875_in}), kRed));
  EXPECT_EQ(fitted.colour_at(0, {2.2_in, 1.875_in}), kWhite);
  EXPECT_EQ(fitted.colour_at(0, {0.5_in, 0.5_in}), kWhite);
  deck_of("wide.png", halves_png(1200, 600));
  const PdfFile filled = built({"--layout", "shop"}, "cards-shop");
  EXPECT_TRUE(is_near(filled.colour_at(0, {0.5_in, 1.0_mm}), kRed));
  EXPECT_EQ(filled.colour_at(0, {2.2_in, 0.5_in}), kBlue);
}

TEST_F(OwnArt, ThatIsCoarseDamagedOrHugeIsReported) {
  deck_of("a.png", halves_png(100, 140));
  EXPECT_THAT(run("build", {}).err, AllOf(HasSubstr("warning"), HasSubstr("only 40 ppi in the card 'A'")));
  std::string huge = halves_jpeg(64, 64);
  huge.replace(huge.find("\xFF\xC0") + 5, 4, "NNNN");  // 20046 pixels each way.
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"a.png", halves_png(600, 600).substr(0, 200), "is damaged"},
      {"b.jpg", halves_jpeg(600, 600).substr(0, 2000), "is damaged"},
      {"c.png", "words", "not a PNG, JPEG or WebP file"},
      {"d.jpg", huge, "limit is 100 megapixels"},
      {"e.svg", "<svg viewBox='0 0 9 9'><image href='data:image/png;base64,iVBORw0KGgo='/></svg>",
       "is damaged"}};
  for (const auto& [file, bytes, expected] : cases) {
    deck_of(file, bytes);
    const Result result = run("build", {});
    EXPECT_EQ(result.code, 1) << file;
    EXPECT_THAT(result.err, HasSubstr(expected));
  }
}

TEST_F(OwnDeck, IsExportedAsImagesAtAnyResolution) {
  side("card", "shape: {fill: '#f00'}");
  ASSERT_EQ(run("export", {"--to", "png", "--dpi", "100"}).err, "");
  const PngFile card(path("out/deck/en/png/cards/fronts/011-c11.png"));
  EXPECT_EQ(std::pair(card.across, card.down), std::pair(250, 350));
  EXPECT_EQ(card.at(0, 0), kRed);
  EXPECT_THAT(run("export", {"--to", "png", "--dpi", "9000"}).err, HasSubstr("100 megapixels"));
}

TEST_F(OwnDeck, IsExportedForTheGameCrafterWithBleedAndCounts) {
  write("deck.csv", "id,title,back,qty\n../../up,=1+1,Same,3\nb,B,Same,1\n");
  side("card", "shape: {fill: '#f00'}");
  ASSERT_EQ(run("export", {"--to", "game-crafter", "--landscape"}).code, 0);
  const std::string folder = path("out/deck/en/game-crafter/cards-landscape/");
  const PngFile card(folder + "fronts/001-up.png");
  EXPECT_EQ(std::pair(card.across, card.down), std::pair(825, 1125));
  for (const int inset : {0, 37, 38}) EXPECT_EQ(card.at(inset, inset), kRed) << inset;
  EXPECT_THAT(read_file(folder + "counts.csv"),
              AllOf(HasSubstr(R"("fronts/001-up.png","backs/001-up.png","3","../../up","'=1+1")"),
                    HasSubstr(R"("fronts/002-b.png","backs/001-up.png","1")")));
}

}  // namespace
}  // namespace hustings::test
