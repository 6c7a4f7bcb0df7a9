#include "tests/support/lone_sheet.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

class Draft : public LoneSheet {
 protected:
  /// How many of the pixels of a card's image are a strong red.
  std::ptrdiff_t red_on(const std::string& card) const {
    const PngFile image(path("out/deck/en/png/cards-draft/fronts/" + card + ".png"));
    return std::ranges::count_if(
        image.pixels, [](Colour each) { return each.red > 200 && each.green < 40 && each.blue < 40; });
  }

  static std::string long_text() {
    std::string text;
    for (int i = 0; i < 90; ++i) text += "On and on it goes. ";
    return text;
  }
};

TEST_F(Draft, MarksEachFaultInRedAndListsItAsAWarning) {
  const std::string sheet = "title,text,art,colour\nLong," + long_text() +
                            ",,\nLost,Go.,gone.png,\nOdd,Pay \uE123 now.,,\nPale,Go.,,bleu\nFine,Go.,,\n";
  const Result refused = build_csv(sheet);
  EXPECT_EQ(refused.code, 1);
  EXPECT_THAT(refused.err, HasSubstr("--draft"));

  const Result draft = build_csv(sheet, {"--draft"});
  EXPECT_EQ(draft.code, 0);
  EXPECT_THAT(draft.err, AllOf(HasSubstr("warning: the text of the card 'Long' does not fit"),
                               HasSubstr("warning: there is no picture 'gone.png'"),
                               HasSubstr("warning: no font has the character U+E123"),
                               HasSubstr("warning: unknown colour"), Not(HasSubstr("error:"))));
  EXPECT_THAT(words("cards-draft"), AllOf(HasSubstr("On and on"), HasSubstr("Lost Go."), HasSubstr("now."),
                                          HasSubstr("Pale Go. Fine Go.")));
  EXPECT_FALSE(std::filesystem::exists(pdf()));

  ASSERT_EQ(
      hustings({"export", path("deck.csv"), "--to", "png", "--dpi", "100", "--draft", "-o", path("out")})
          .code,
      0);
  for (const char* card : {"001-long", "002-lost", "003-odd", "004-pale"})
    EXPECT_GT(red_on(card), 1000) << card;
  EXPECT_GT(red_on("002-lost"), red_on("003-odd"));  // Each has a border, and a cross of its own size.
  EXPECT_EQ(red_on("005-fine"), 0);
}

TEST_F(Draft, GivesPagesDespiteFaultyRowsAndBacks) {
  const Result draft = build_csv("title,qty,id,back\nA,two,x,gone.png\nB,1,x,\n", {"--draft"});
  EXPECT_EQ(draft.code, 0) << draft.err;
  EXPECT_EQ(times_in(draft.err, "warning:"), 3U) << draft.err;
  EXPECT_EQ(words("cards-draft"), "A B ");
  EXPECT_EQ(build("deck.csv", {"--draft", "--strict"}).code, 1);
}

TEST_F(Draft, GivesAWholeKitWithAFaultyRulebook) {
  ASSERT_EQ(hustings({"new", path("deck")}).code, 0);
  edit("deck/rulebook.md", "(stream.svg)", "(gone.svg)\n\nSee [this](#nowhere) \uE123.");
  EXPECT_EQ(build("deck").code, 1);
  const Result draft = build("deck", {"--draft"});
  EXPECT_EQ(draft.code, 0) << draft.err;
  EXPECT_THAT(words("kit-draft"), AllOf(HasSubstr("Fold, float"), HasSubstr("Downpour")));
}

TEST_F(Draft, TellsManyOverflowsOnceAndNamesTheCards) {
  std::string sheet = "title,text\n";
  for (int card = 1; card <= 6; ++card) sheet += "Card " + std::to_string(card) + "," + long_text() + "\n";
  const std::string told = build_csv(sheet).err;
  EXPECT_EQ(times_in(told, "does not fit"), 1U) << told;
  EXPECT_THAT(told, AllOf(HasSubstr("6 times in all"), HasSubstr("the card 'Card 6' (line 7)")));
}

}  // namespace
}  // namespace hustings::test
