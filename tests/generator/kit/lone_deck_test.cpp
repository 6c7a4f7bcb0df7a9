#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

class LoneDeck : public testing::Test, public ScratchFolder {
 protected:
  Result build(const std::string& bytes) const {
    return hustings({"build", write("deck.csv", bytes), "--strict", "-o", path("out")});
  }
  std::string pdf() const { return path("out/deck/en/letter/cards.pdf"); }

  std::string printed(const std::string& bytes) const {
    const Result result = build(bytes);
    return result.code == 0 ? PdfFile(pdf()).text() : result.err;
  }
};

TEST_F(LoneDeck, IsTheSameHoweverASpreadsheetSavedIt) {
  const Names files{
      "title,text,qty\nCafé,\"Draw, rest.\",2\n",
      "\xEF\xBB\xBFtitle,text,qty\r\nCafé,\"Draw, rest.\",2",
      "title;text;qty\rCaf\xE9;Draw, rest.;2.0\r",
      "Name\tText\tCopies\t\nCafé\tDraw, rest.\t2\t\n",
      "sep=|\ntitle|text|count\nCafé|Draw, rest.|2\n",
      "Deck\n,,\n Title ,TEXT,Quantity\n\nCafé,\"Draw, rest.\",\n,,\nCut,,0\nCafé,\"Draw, rest.\"\n",
  };
  for (const std::string& bytes : files) {
    EXPECT_EQ(printed(bytes), "Café Draw, rest. Café Draw, rest. ") << bytes;
  }
}

TEST_F(LoneDeck, GivesEachSampleItsRightResult) {
  const auto sample = [&](const std::string& name) {
    return printed(read_file(root() / "tests/samples" / (name + ".csv")));
  };
  for (const char* name : {"excel-utf8", "excel-1252-semicolon", "title-row"})
    EXPECT_EQ(sample(name),
              "Café Stop Gain 2 votes. Rally Draw a card, then rest. Rally Draw a card, then rest. ");
  EXPECT_EQ(sample("quantities"), "Once Thrice Thrice Thrice Also Thrice Also Thrice Also Thrice ");
  EXPECT_EQ(sample("punctuation"),
            "Salt & Pepper Play if HP < 3 or 2 * 2 > luck. Swing +1% to you; =1 %s { Styled Now: act twice. "
            "Then rest. ");
  EXPECT_THAT(sample("bad-quantities"),
              AllOf(HasSubstr("deck.csv:2:6"), HasSubstr("deck.csv:3:10"), HasSubstr("deck.csv:4:10")));
  EXPECT_THAT(sample("overflow"),
              AllOf(HasSubstr("the card 'Filibuster' does not fit: at 8 pt"), Not(HasSubstr("'Short'"))));
  EXPECT_THAT(sample("some-backs"), testing::EndsWith("Front 9 Back 2 Back 3 Back 7 Front 10 Back 10 "));
  EXPECT_GT(PdfFile(pdf()).find(3, "Back").left(), 5.5_in);
}

TEST_F(LoneDeck, SaysWhatItAssumedOrPassedOver) {
  EXPECT_THAT(build("Notes\ntitle,artist,rarity\nCaf\xE9,a,b\n").err,
              AllOf(HasSubstr("read as Windows-1252"), HasSubstr("above the header"),
                    HasSubstr("left off: artist"), HasSubstr("shown with a label: rarity")));
}

TEST_F(LoneDeck, PrintsPunctuationAsTypedAndStylesMarkup) {
  EXPECT_EQ(printed("title,text\nA & B,+1% < 2 * 2; =1 %s {x}\nC,\"**Now:** *act*\nRest.\"\n"),
            "A & B +1% < 2 * 2; =1 %s {x} C Now: act Rest. ");
}

TEST_F(LoneDeck, HasBacksOnlyIfACardDoes) {
  ASSERT_EQ(build("title,back\nA,\n").code, 0);
  EXPECT_EQ(PdfFile(pdf()).pages(), 1);
  ASSERT_EQ(build("title,back\nA,\nB,\nC,Behind\n").code, 0);
  const PdfFile sheets(pdf());
  EXPECT_EQ(sheets.text(1), "Behind ");
  EXPECT_LT(sheets.find(1, "Behind").right(), 3.0_in);
}

TEST_F(LoneDeck, ReportsEachMistakeAtItsCell) {
  EXPECT_THAT(printed("title,qty\n\nA,two\n\"B\nb\",-1\nC,1.5\n,2\nD,1,extra\n"),
              AllOf(HasSubstr("deck.csv:3:3"), HasSubstr("deck.csv:5:4"), HasSubstr("deck.csv:6:3"),
                    HasSubstr("not used: row 7 (no card)"), HasSubstr("deck.csv:8:5")));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "the file is empty"},
      {"title\n", "no cards"},
      {"Ferry,Cross the river.\nToll,Pay a coin.\n", "there is no header row"},
      {"title,text\nA,\"oops\nB,b\n", "never closed"},
      {"title,qty,count\nA,1,2\n", "the same column"},

      {"title,id\nA,x\nB,x\n", "two cards have the id"},
      {"title,qty\nA,15000\nB,15000\n", "limit of 20000 cards"},
      {"title,colour\nA,bleu\n", "deck.csv:2:3"},
      {"title,art\nA,gone.svg\n", "no picture 'gone.svg'"}};
  for (const auto& [bytes, expected] : cases) EXPECT_THAT(printed(bytes), HasSubstr(expected));
}

}  // namespace
}  // namespace hustings::test
