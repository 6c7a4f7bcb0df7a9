#include "tests/support/own_deck.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;

std::vector<Node> objects_in(const std::string& file) {
  return yaml(read_file(file)).find("ObjectStates")->items;
}

std::string file_at(const Node& object, const std::string& path) {
  return at(object, path).substr(std::string("file://").size());
}

TEST_F(OwnDeck, IsExportedForTabletopSimulatorInSheetsThatItsObjectNames) {
  std::string rows = "title,qty\n";
  for (int card = 1; card <= 71; ++card) rows += fmt::format("C{},{}\n", card, card == 70 ? 2 : 1);
  write("deck.csv", rows);
  side("card", "shape: {fill: '#f00'}");
  ASSERT_EQ(run("export", {"--to", "tts"}).err, "");
  const Node deck = objects_in(path("out/deck/en/tts/deck.json")).at(0);
  EXPECT_THAT(at(deck, "DeckIDs"),
              AllOf(testing::StartsWith("100 101 "), testing::EndsWith(" 168 200 200 201")));
  EXPECT_EQ(at(deck, "ContainedObjects.71.Nickname"), "C71");
  EXPECT_EQ(at(deck, "CustomDeck.1.NumWidth") + at(deck, "CustomDeck.1.NumHeight"), "107");
  const PngFile sheet(file_at(deck, "CustomDeck.1.FaceURL"));
  EXPECT_LE(std::max(sheet.across, sheet.down), 4096);
  EXPECT_EQ(sheet.across % 10 + sheet.down % 7, 0);
  EXPECT_EQ(sheet.at(sheet.across * 17 / 20, sheet.down * 13 / 14), kRed);
  EXPECT_NE(sheet.at(sheet.across * 19 / 20, sheet.down * 13 / 14), kRed);
  EXPECT_TRUE(fs::exists(file_at(deck, "CustomDeck.2.BackURL")));
}

TEST_F(OwnDeck, HasItsSizeInTabletopSimulatorAndLiesSidewaysIfItIsWide) {
  side("card", "stack: {items: [shape: {y: 0, height: 50%, fill: '#f00'}]}");
  ASSERT_EQ(run("export", {"--to", "tts", "--dpi", "20"}).code, 0);
  const Node poker = objects_in(path("out/deck/en/tts/deck.json")).at(0);
  EXPECT_EQ(at(poker, "SidewaysCard"), "false");
  EXPECT_NEAR(number_at(poker, "Transform.scaleX"), 1, 0.02);
  EXPECT_EQ(at(poker, "ContainedObjects.0.Hands") + at(poker, "ContainedObjects.0.HideWhenFaceDown"),
            "truetrue");

  ASSERT_EQ(run("export", {"--to", "tts", "--dpi", "20", "--size", "7x2in"}).code, 0);
  const Node wide = objects_in(path("out/deck/en/tts/deck.json")).at(0);
  EXPECT_EQ(at(wide, "SidewaysCard") + at(wide, "ContainedObjects.0.SidewaysCard"), "truetrue");
  EXPECT_EQ(at(wide, "Transform.scaleX") + at(wide, "Transform.scaleZ"), "22");
  const PngFile sheet(file_at(wide, "CustomDeck.1.FaceURL"));
  EXPECT_EQ(sheet.across, 40 * std::stoi(at(wide, "CustomDeck.1.NumWidth")));
  EXPECT_EQ(sheet.at(30, 70), kRed) << "the top is on the right";
  EXPECT_EQ(sheet.at(10, 70), kWhite);
}

TEST_F(OwnDeck, SharesItsBacksInTabletopSimulatorWhereTheyLookAlike) {
  write("deck.csv", "title,back\nA,Same\nB,Same\n");
  ASSERT_EQ(run("export", {"--to", "tts", "--dpi", "50"}).code, 0);
  const Node alike = objects_in(path("out/deck/en/tts/deck.json")).at(0);
  EXPECT_EQ(at(alike, "CustomDeck.1.UniqueBack"), "false");
  EXPECT_THAT(at(alike, "CustomDeck.1.BackURL"), testing::EndsWith("/cards.back.png"));

  write("deck.csv", "title,back\nA,Red\nB,Blue\nC,Own\nD,Red\nE,Blue\nF,Other\n");
  ASSERT_EQ(run("export", {"--to", "tts", "--dpi", "50"}).code, 0);
  const Node mixed = objects_in(path("out/deck/en/tts/deck.json")).at(0);
  EXPECT_EQ(at(mixed, "DeckIDs"), "100 200 300 101 201 301");
  Names backs;
  for (const Node& sheet : mixed.find("CustomDeck")->items) {
    const fs::path file = file_at(sheet, "BackURL");
    EXPECT_TRUE(fs::exists(file));
    backs.push_back(file.filename().string() + " " + at(sheet, "UniqueBack"));
  }
  EXPECT_THAT(backs,
              ElementsAre("cards.back-1.png false", "cards.back-2.png false", "cards.backs-3.png true"));
}

TEST(Tabletop, TakesBoardsWholeAndTokensOneByOne) {
  const ScratchFolder folder;
  folder.write("kit/kit.yaml",
               "format: 1\ntitle: T\nparts:\n  rules: {title: Rules, template: board}\n"
               "  board: {title: Board, stock: card, template: board}\n"
               "  tokens: {title: Tokens, stock: card, template: tokens}");
  folder.write("kit/templates/board.yaml", "format: 1\nsize: [28in, 14in]\nshape: {fill: '#00f'}");
  folder.write(
      "kit/templates/tokens.yaml",
      "format: 1\nsize: paper\nrow: {valign: top, items: [repeat: {each: \"['#f00', '#00f', '#f00']\", "
      "items: [shape: {piece: Coin, width: 0.7in, height: 1in, fill: '{item}'}]}]}");
  const Result result =
      hustings({"export", folder.path("kit"), "--to", "tts", "--dpi", "200", "-o", folder.path()});
  ASSERT_EQ(result.code, 0) << result.err;
  const std::vector<Node> tiles = objects_in(folder.path("kit/en/tts/kit.json"));
  ASSERT_EQ(tiles.size(), 4U);
  EXPECT_EQ(at(tiles[0], "Name") + " " + at(tiles[0], "Nickname"), "Custom_Tile Board");
  // It is as deep as four poker cards, of 3.06 units each. A tile has 2.
  EXPECT_NEAR(number_at(tiles[0], "Transform.scaleZ"), 6.12, 1e-3);
  EXPECT_EQ(PngFile(file_at(tiles[0], "CustomImage.ImageURL")).across, 4096);

  EXPECT_EQ(at(tiles[1], "Nickname"), "Coin");
  EXPECT_NEAR(number_at(tiles[1], "Transform.scaleX"), 0.306, 1e-3);
  const PngFile coin(file_at(tiles[2], "CustomImage.ImageURL"));
  EXPECT_EQ(std::pair(coin.across, coin.down), std::pair(140, 200));
  EXPECT_EQ(coin.at(2, 2), kBlue);
  EXPECT_EQ(at(tiles[3], "CustomImage.ImageURL"), at(tiles[1], "CustomImage.ImageURL"));
  EXPECT_EQ(at(tiles[3], "Transform.posX"), at(tiles[1], "Transform.posX"));
  EXPECT_GT(number_at(tiles[3], "Transform.posY"), number_at(tiles[1], "Transform.posY"));
  EXPECT_GT(number_at(tiles[2], "Transform.posX") - number_at(tiles[1], "Transform.posX"), 2 * 0.306);
}

}  // namespace
}  // namespace hustings::test
