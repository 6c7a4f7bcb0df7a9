// Translations in other scripts, on paper.

#include <fmt/format.h>

#include "tests/support/translated_kit.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

TEST_F(Translation, RunsRightToLeftWithItsDigitsInOrder) {
  for (const auto& [tag, first, second] : {std::tuple("ar", "اسحب", "بطاقة"), {"he", "משוך", "קלפים"}}) {
    edit("kit/rulebook.md", "# Play", "# Play\n\nDraw 25 cards.");
    ASSERT_EQ(import({{"rulebook.play.draw-25-cards", fmt::format("{} 25 {}", first, second)}}, tag).code, 0);
    ASSERT_EQ(build(tag).code, 0);
    const PdfFile rules = printed("rules", tag);
    EXPECT_GT(rules.find(0, tag == std::string("ar") ? "٢٥" : "25").left(), 170.0_mm) << tag;
    EXPECT_THAT(rules.fonts(), Contains(HasSubstr(tag == std::string("ar") ? "Arabic" : "Hebrew")));
  }
}

TEST_F(Translation, BreaksChineseAndJapaneseBetweenCharactersButNotBeforeAStop) {
  for (const auto& [tag, sentence, face] :
       {std::tuple("zh-Hans", "抽一张牌。", "CJKsc"), {"ja", "カードを引く。", "CJKjp"}}) {
    std::string text = "1";
    for (int copy = 0; copy < 12; ++copy) text += sentence;
    ASSERT_EQ(import({{"cards.rally.text", text}}, tag).code, 0);
    ASSERT_EQ(build(tag).code, 0);
    const PdfFile cards = printed("cards", tag);
    EXPECT_THAT(cards.fonts(), Contains(HasSubstr(face)));
    EXPECT_THAT(cards.text(), AllOf(testing::ContainsRegex("( [^ ]{20,}){3}"), Not(HasSubstr(" 。")),
                                    Not(HasSubstr(" ー"))));
  }
}

TEST_F(Translation, PrintsGurmukhiAndCreeAndTakesTheKitsFontForALanguage) {
  for (const auto& [tag, word, face] :
       {std::tuple("pa", "ਕਿਤਾਬ", "Gurmukhi"), {"cr", "ᓀᐦᐃᔭᐍᐏᐣ", "CanadianAboriginal"}}) {
    ASSERT_EQ(import({{"cards.rally.title", word}}, tag).code, 0);
    ASSERT_EQ(build(tag).code, 0);
    EXPECT_THAT(printed("cards", tag).fonts(), Contains(HasSubstr(face)));
    EXPECT_THAT(printed("cards", tag).text(), HasSubstr(word));
  }
  ASSERT_EQ(import(french()).code, 0);
  edit("kit/kit.yaml", "parts:", "fonts: {fr: {Charis SIL: Noto Sans}}\nparts:");
  ASSERT_EQ(build("all").code, 0);
  EXPECT_THAT(printed("rules").fonts(), ElementsAre("HustingsBlank", "NotoSans-Regular"));
  EXPECT_THAT(printed("rules", "en").fonts(), ElementsAre("HustingsBlank", "CharisSIL"));
  edit("kit/kit.yaml", "Noto Sans", "Noto Sanz");
  EXPECT_THAT(build("fr").err, HasSubstr("did you mean 'Noto Sans'"));
}

TEST_F(Translation, ShowsEmphasisAsBoldInAScriptWithNoItalics) {
  edit("kit/cards.csv", "+1 vote {now}", "Vote *now*");
  for (const auto& [tag, text, face] : {std::tuple("zh-Hans", "*马上*投票", "NotoSerifCJKsc-Bold"),
                                        {"ar", "صوت *الآن*", "NotoNaskhArabic-Bold"}}) {
    ASSERT_EQ(import({{"cards.rally.text", text}}, tag).code, 0);
    ASSERT_EQ(build(tag).code, 0);
    EXPECT_THAT(printed("cards", tag).fonts(), Contains(face));
  }
}

TEST_F(Translation, TakesChinesePunctuationFromTheChineseFont) {
  ASSERT_EQ(import({{"cards.rally.text", "“加一票”……"}}, "zh-Hans").code, 0);
  ASSERT_EQ(build("zh-Hans").code, 0);
  EXPECT_THAT(printed("cards", "zh-Hans").fonts(), Not(Contains(HasSubstr("Charis"))));
}

TEST_F(Translation, HasOneSystemOfDigitsOnAnArabicPage) {
  const Texts mixed{{"text.party", "الخضر"},
                    {"text.miss", ":hourglass: {text.party} دور {numbers.turns} من 10 أو ١٠"}};
  ASSERT_EQ(import(mixed, "ar-EG").code, 0);
  ASSERT_EQ(build("ar-EG").code, 0);
  EXPECT_THAT(printed("rules", "ar-EG").text(), AllOf(HasSubstr("٢"), Not(HasSubstr("10"))));
  ASSERT_EQ(import(mixed, "ar-MA").code, 0);
  ASSERT_EQ(build("ar-MA").code, 0);
  EXPECT_THAT(printed("rules", "ar-MA").text(), AllOf(HasSubstr("10"), Not(HasSubstr("١"))));
}

TEST_F(Translation, SetsTheLinesOfATallScriptFurtherApart) {
  const auto step = [&](const std::string& tag, const std::string& word) {
    EXPECT_EQ(import({{"cards.rally.text", fmt::format("1 {0}\n2 {0}", word)}}, tag).code, 0);
    EXPECT_EQ(build(tag).code, 0);
    return printed("cards", tag).find(0, "2").top() - printed("cards", tag).find(0, "1").top();
  };
  edit("kit/cards.csv", "+1 vote {now}", "\"1 vote\n2 vote\"");
  EXPECT_GT(step("pa", "ਵੋਟ"), step("de", "Stimme") * 1.1);
}

TEST_F(Translation, IsCopiedAsItWasTypedWhereGlyphsJoinOrChangePlaces) {
  const Names lines{"السلام لا بأس", "ثم تخلّص من الأولى", "שלום עולם",
                    "น้ำ ทำงานที่นี่",    "ਕਿਤਾਬ ਵਿੱਚ",         "किताब क्षत्रिय धर्म"};
  std::string deck = "title,text\n";
  for (const std::string& line : lines) deck += "Card," + line + "\n";
  write("deck.csv", deck);
  const Result copied = shell("hustings build deck.csv --quiet; pdftotext output/deck/en/letter/cards.pdf -");
  for (const std::string& line : lines) EXPECT_THAT(copied.out, HasSubstr(line));
}

TEST_F(Translation, FindsAFontForAScriptThatNoTemplateNames) {
  for (const auto& [tag, word, face] : {std::tuple("bn", "সমাবেশ", "Bengali"),
                                        {"am", "ሰልፍ", "Ethiopic"},
                                        {"ka", "აქცია", "Georgian"},
                                        {"ta", "பேரணி", "Tamil"}}) {
    ASSERT_EQ(import({{"cards.rally.title", word}}, tag).code, 0);
    ASSERT_EQ(build(tag).code, 0);
    EXPECT_THAT(printed("cards", tag).fonts(), Contains(HasSubstr(face)));
  }
}

}  // namespace
}  // namespace hustings::test
