// Other papers and margins, and what shops take.

#include <chrono>
#include <sstream>

#include "generator/cli/run.hpp"
#include "generator/impose/paper.hpp"
#include "tests/support/own_deck.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

TEST_F(OwnDeck, HasMoreCardsToASheetOnLargerPaper) {
  write("deck.csv", "title,qty\nF,60\n");
  for (const auto& [paper, folder, cards] : {std::tuple("legal", "legal", 10U),
                                             {"A3", "a3", 18U},
                                             {"tabloid", "tabloid", 18U},
                                             {"19x13in", "330.2x482.6mm", 25U},
                                             {"210x297mm", "a4", 9U}}) {
    ASSERT_EQ(run("build", {"--paper", paper}).err, "");
    EXPECT_EQ(PdfFile(path(fmt::format("out/deck/en/{}/cards.pdf", folder))).words(0).size(), cards) << paper;
  }
}

TEST_F(OwnDeck, KeepsItsCardsInsideThePrintersMargin) {
  write("deck.csv", "title,qty\nF,60\n");
  EXPECT_EQ(built({"--margin", "12"}, "cards-margin").words(0).size(), 8U);
  ASSERT_EQ(run("build", {"--margin", "0", "--paper", "legal"}).err, "");
  EXPECT_EQ(PdfFile(path("out/deck/en/legal/cards-margin.pdf")).words(0).size(), 12U);
  EXPECT_EQ(built({"--margin", "6.35mm"}, "cards").words(0).size(), 9U);
}

TEST(Alberta, HasFewerTilesOnLargerPaperAndTellsOfTextInAWideMargin) {
  const ScratchFolder scratch;
  ASSERT_EQ(hustings({"build", "alberta", "--only", "board", "--paper", "13x19in", "-o", scratch.path()}).err,
            "");
  EXPECT_EQ(PdfFile(scratch.path("alberta/en/330.2x482.6mm/board.pdf")).pages(), 2);
  EXPECT_THAT(
      hustings({"build", "alberta", "--only", "board,score-sheet", "--margin", "20mm", "-o", scratch.path()})
          .err,
      HasSubstr("'score-sheet' has text within the printer's margin of 20 mm"));
  const PdfFile board(scratch.path("alberta/en/letter/board-margin.pdf"));
  for (int tile = 0; tile < board.pages(); ++tile)
    EXPECT_TRUE(centred(printable(board.size(tile), 19.0_mm), board.size(tile)).contains(board.ink(tile)))
        << tile;
}

TEST(BundledKits, PrintWholeOnEachLargerPaper) {
  const ScratchFolder scratch;
  for (const char* paper : {"legal", "a3", "tabloid"})
    EXPECT_EQ(
        hustings({"build", "alberta", "superdelegate", "--paper", paper, "--strict", "-o", scratch.path()})
            .err,
        "");
}

TEST_F(OwnDeck, HasItsBacksFirstForAShopThatWantsThat) {
  EXPECT_EQ(built({"--layout", "shop", "--backs-first", "--cards", "1-2"}, "cards-shop-backs-first-selection")
                .text(),
            "B1 F1 B2 F2 ");
}

TEST_F(OwnDeck, IsExportedAtEachShopsSizeWithItsArtToTheEdge) {
  write("deck.csv", "id,title\na,A\n");
  side("card", "shape: {fill: '#f00'}");
  for (const auto& [shop, size, across, down] : {std::tuple("game-crafter", "euro-poker", 825, 1125),
                                                 {"game-crafter", "tarot", 900, 1500},
                                                 {"game-crafter", "87x56mm", 750, 1125},
                                                 {"mpc", "poker", 822, 1122},
                                                 {"mpc", "tarot", 897, 1497}}) {
    ASSERT_EQ(run("export", {"--to", shop, "--size", size}).err, "");
    const PngFile card(path(fmt::format("out/deck/en/{}/cards-{}/fronts/001-a.png", shop, size)));
    EXPECT_EQ(std::pair(card.across, card.down), std::pair(across, down)) << size;
    for (int inset = 0; inset < 50; ++inset)
      EXPECT_EQ(card.at(inset, inset), (Colour{255, 0, 0})) << size << inset;
  }
}

TEST_F(OwnDeck, IsRefusedInASizeThatTheGameCrafterDoesNotSell) {
  const Result result = run("export", {"--to", "game-crafter", "--size", "60x100mm"});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("sells no piece like those of 'cards-60x100mm'"), HasSubstr("63.5x88.9")));
  EXPECT_FALSE(fs::exists(path("out")));
}

TEST_F(OwnDeck, HasTheFilesNamedThatAnEarlierExportLeft) {
  const Names options{"--to", "png", "--dpi", "10"};
  ASSERT_EQ(run("export", {"--to", "png", "--dpi", "10", "--cards", "2"}).err, "");
  ASSERT_EQ(run("export", options).err, "");
  edit("deck.csv", "c11,F11,B11\n", "");
  const Result result = run("export", options);
  EXPECT_THAT(result.err, AllOf(HasSubstr("cards/fronts/011-c11.png"), Not(HasSubstr("c10")),
                                Not(HasSubstr("selection"))));
  EXPECT_TRUE(fs::exists(path("out/deck/en/png/cards/fronts/011-c11.png")));
}

TEST_F(OwnDeck, ClearsOnlyOldDraftsFromItsOutput) {
  const std::string folder = "out/deck/en/letter/";
  const std::string fresh = write(folder + ".cards.pdf.0.part", "");
  const std::string old = write(folder + ".gone.pdf.1.part", "");
  const std::string foreign = write(folder + ".film.part", "");
  for (const std::string& file : {old, foreign})
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(2));
  ASSERT_EQ(run("build", {}).code, 0);
  EXPECT_EQ(std::tuple(fs::exists(fresh), fs::exists(old), fs::exists(foreign)),
            std::tuple(true, false, true));
}

TEST_F(OwnDeck, ShowsABarOnATerminalAlone) {
  const auto shown = [&](const Names& options, bool is_terminal) {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    Names arguments = options;
    arguments.insert(arguments.end(), {path("deck.csv"), "--jobs", "1", "-o", path("out")});
    EXPECT_EQ(hustings::run(arguments, root(), {in, out, err, is_terminal}), 0);
    return err.str();
  };
  EXPECT_THAT(shown({"build", "--layout", "shop"}, true),
              AllOf(HasSubstr("[#########           ] 45% drawing sheets"), testing::EndsWith("\r\x1b[K")));
  EXPECT_THAT(shown({"export", "--to", "png", "--dpi", "10"}, true), HasSubstr("90% drawing images"));
  EXPECT_EQ(shown({"build", "--layout", "shop"}, false), "");
  EXPECT_EQ(shown({"build", "--layout", "shop", "--quiet"}, true), "");
}

}  // namespace
}  // namespace hustings::test
