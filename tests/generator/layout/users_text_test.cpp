// Text as other people type it, through to the page.

#include "generator/l10n/markup.hpp"
#include "tests/support/lone_sheet.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

class UsersText : public LoneSheet {
 protected:
  void use_template(const std::string& keys) const {
    write("templates/deck/card.yaml",
          "format: 1\nimport: theme\nsize: poker\ntext: {value: '{card.text}', padding: 5mm, " + keys + "}");
  }

  Result build_rulebook(const std::string& markdown) const {
    if (!std::filesystem::exists(path("deck"))) hustings({"new", path("deck")});
    write("deck/rulebook.md", markdown);
    return build("deck", {"--only", "rules,booklet", "--strict"});
  }
};

bool is_colourful(Colour colour) {
  return std::max({colour.red, colour.green, colour.blue}) -
             std::min({colour.red, colour.green, colour.blue}) >
         40;
}

TEST_F(UsersText, HasEmojiInColourInPdfAndPng) {
  use_template("size: 40pt, colour: '#000'");
  for (const std::string emoji : {"🔥", "❤️", "⚡", "👩🏽‍🚒", "🇨🇦", "1️⃣"}) {
    ASSERT_EQ(build_csv("title,text\nA," + emoji + "\n", {"--strict"}).err, "") << emoji;
    const PdfFile card(pdf());
    EXPECT_EQ(card.bitmaps(), 2) << emoji;  // One picture, with its mask.
    EXPECT_EQ(card.text(), emoji + " ");
    ASSERT_EQ(hustings({"export", path("deck.csv"), "--to", "png", "--dpi", "50", "-o", path("out")}).code,
              0);
    EXPECT_GT(
        std::ranges::count_if(PngFile(path("out/deck/en/png/cards/fronts/001-a.png")).pixels, is_colourful),
        20)
        << emoji;
  }
  EXPECT_THAT(printed("title,text\nA,❤ ⚔ ⚔️ 🎲 🛡\n"), Not(HasSubstr("error")));
}

TEST_F(UsersText, KeepsSuitsAndSignsAsText) {
  ASSERT_EQ(build_csv("title,text\nA,♠ ♥ © 1 # ⚡\uFE0E\n").err, "");
  EXPECT_EQ(PdfFile(pdf()).bitmaps(), 0);
}

TEST(Markup, PrintsAStarInsideALatinWord) {
  const auto parsed = [](const std::string& markup) {
    return parse_markup(markup, [](const std::string&) { return false; });
  };
  EXPECT_THAT(parsed("Deal X*Y then Z*2, é*é."), ElementsAre(Span{"Deal X*Y then Z*2, é*é."}));
  EXPECT_THAT(parsed("抽*两张*牌"),
              ElementsAre(Span{"抽"}, Span{.text = "两张", .italic = true}, Span{"牌"}));
  EXPECT_THAT(parsed("Ta**b**le"), ElementsAre(Span{"Ta"}, Span{.text = "b", .bold = true}, Span{"le"}));
  EXPECT_THAT(parsed("*X*Y*"), ElementsAre(Span{.text = "X*Y", .italic = true}));
}

TEST_F(UsersText, NeverBreaksJustInsideGuillemets) {
  use_template("size: 12pt");
  std::string sheet = "title,text\n";
  for (std::size_t i = 1; i < 36; ++i)
    sheet += "A,Passe " + std::string(i, 'i') + " pioche « deux cartes » et gagne 5 % de plus\n";
  ASSERT_EQ(build_csv(sheet).err, "");
  const PdfFile cards(pdf());
  int marks = 0;
  for (int page = 0; page < cards.pages(); ++page) {
    const std::vector<PdfFile::Word> all = cards.words(page);
    for (std::size_t i = 1; i < all.size(); ++i) {
      if (all[i - 1].text != "«" && all[i].text != "»" && all[i].text != "%") continue;
      ++marks;
      EXPECT_NEAR(all[i].box.top().mm(), all[i - 1].box.top().mm(), 0.1) << page << all[i].text;
    }
  }
  EXPECT_EQ(marks, 3 * 35);
}

TEST_F(UsersText, IsUnderlinedAndTakesTheColoursOfCss) {
  use_template("size: 60pt, underline: true, colour: RebeccaPurple");
  ASSERT_EQ(build_csv("title,text\nA,H H\n").err, "");
  const PdfFile card(pdf());
  const Rect letter = card.find(0, "H");
  int underlined = 0;
  for (Length y = letter.top(); y < letter.bottom() + 5.0_mm; y += 0.5_mm)
    underlined += is_near(card.colour_at(0, {letter.right() + 1.0_mm, y}), {0x66, 0x33, 0x99}) ? 1 : 0;
  EXPECT_THAT(underlined, AllOf(testing::Gt(0), testing::Lt(4)));
}

TEST_F(UsersText, FindsAFontByItsSecondName) {
  use_template("font: League Spartan Light");
  ASSERT_EQ(build_csv("title,text\nA,Thin\n").err, "");
  EXPECT_THAT(PdfFile(pdf()).fonts(), ElementsAre(HasSubstr("Light")));
  EXPECT_THAT(build_csv("title,text\nA,**Thick**\n").err,
              HasSubstr("'League Spartan Light' has no upright face of weight 700"));
}

TEST_F(UsersText, JoinsWrappedLinesOfChineseButNotOfKorean) {
  ASSERT_EQ(build_rulebook("# A\n\n抽两张\n**牌**，\n然后 rest\nnow\n\n카드를\n뽑는다\n").err, "");
  EXPECT_THAT(words("rules"), AllOf(HasSubstr("抽两张牌，然后 rest now"), HasSubstr("카드를 뽑는다")));
  ASSERT_EQ(hustings({"translate", "export", path("deck"), "--lang", "de", "-o", path("de.po")}).code, 0);
  EXPECT_THAT(read_file(path("de.po")), HasSubstr("抽两张 **牌**， 然后"));
}

TEST_F(UsersText, RunsALongTableOnUnderItsHeader) {
  std::string markdown = "# Prices\n\n| Goods | Price |\n|---|---|\n";
  for (int row = 1; row <= 120; ++row) markdown += "| Item | p" + std::to_string(row) + " |\n";
  ASSERT_EQ(build_rulebook(markdown).err, "");
  const std::string text = words("rules");
  EXPECT_EQ(times_in(text, "Item"), 120U);
  EXPECT_GE(times_in(text, "GOODS"), 3U);
}

TEST_F(UsersText, HasAHundredthChapter) {
  std::string markdown;
  for (int chapter = 1; chapter <= 101; ++chapter)
    markdown += "# Part c" + std::to_string(chapter) + "\n\nSee [the last](#part-c101).\n\n";
  ASSERT_EQ(build_rulebook(markdown).err, "");
  EXPECT_THAT(words("rules"), HasSubstr(" 101 Part c101 See"));
}

}  // namespace
}  // namespace hustings::test
