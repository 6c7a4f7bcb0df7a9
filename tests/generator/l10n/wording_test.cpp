#include "generator/l10n/wording.hpp"

#include <chrono>

#include "generator/l10n/markup.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

bool is_icon(const std::string& name) { return name == "oil" || name == "die-3"; }

RichText rich(const std::string& source, const Record& values = {}, const std::string& tag = "en") {
  Catalogue catalogue;
  const Value message = catalogue.add("m", source, {make_source("m", source), 0, source.size()});
  return parse_markup(word(message, Scope(values), Language(tag, "CAD"), {}).markup, is_icon);
}

std::string say(const std::string& source, const Record& values = {}, const std::string& tag = "en") {
  return plain_text(rich(source, values, tag));
}

std::string problems_in(const std::string& source, const Record& values = {}) {
  return problems_of([&](Diagnostics&) { say(source, values); });
}

TEST(Message, PrintsEachValueWithItsUnit) {
  const Record values{{"oppo", Record{{"swing", percent(6)}}},
                      {"sum", money(500'000)},
                      {"odd", money(1'250'000)},
                      {"oil", money(60)},
                      {"n", -2}};
  EXPECT_EQ(say("{oppo.swing} {sum} {odd} {oil} {n}", values), "6% $500K $1.25M $60 −2");
  EXPECT_EQ(say("{oppo.swing, number} {sum, number, full} {oil, number, signed}", values), "6 $500,000 +$60");
  EXPECT_EQ(say("{oppo.swing} {sum, number, full}", values, "fr-CA"), "6\u00A0% 500\u00A0000\u00A0$");
}

TEST(Message, PrintsWordsListsAndDates) {
  const auto day =
      static_cast<double>(std::chrono::sys_days(std::chrono::January / 3 / 2008).time_since_epoch().count());
  const Record values{{"n", 4}, {"l", List{"a", "b", "c"}}, {"d", Number{day, Number::Unit::day}}};
  EXPECT_EQ(say("{n, spellout, capital}; {l, list, or}; {d}; {d, date, long}", values),
            "Four; a, b, or c; Jan 3; January 3, 2008");
}

TEST(Message, ChoosesPluralsByTheLanguage) {
  const std::string source = "{n, plural, =5 {five} one {# turn} other {# turns}}";
  EXPECT_EQ(say(source, {{"n", 1}}), "1 turn");
  EXPECT_EQ(say(source, {{"n", 0}}), "0 turns");
  EXPECT_EQ(say(source, {{"n", 0}}, "fr"), "0 turn");
  EXPECT_EQ(say(source, {{"n", 5}}), "five");
  EXPECT_EQ(say("{n, selectordinal, two {#nd} other {#th}}", {{"n", 22}}), "22nd");
  EXPECT_EQ(say("{x, select, true {yes} other {no}} #", {{"x", true}}), "yes #");
}

TEST(Message, AnApostropheIsAnApostropheAndABackslashMakesABrace) {
  EXPECT_EQ(say("l'{party} \\{x\\} it''s", {{"party", "NPD"}}), "l'NPD {x} it''s");
}

TEST(Message, PrintsMoneyWithItsPlainSignInEveryLanguage) {
  for (const char* tag : {"ar", "fi", "es", "zh-Hans"}) {
    EXPECT_THAT(say("{small} {large}", {{"small", money(60)}, {"large", money(500'000)}}, tag),
                testing::AllOf(HasSubstr("$"), Not(HasSubstr("CA"))));
  }
}

TEST(Message, TakesIcusOffsetAndItsStyles) {
  const Record values{{"n", 3}, {"share", 0.25}, {"sum", 1200}};
  EXPECT_EQ(say("{n, plural, offset:1 =1 {you} one {you and # other} other {you and # others}}", values),
            "you and 2 others");
  EXPECT_EQ(say("{share, number, percent} {sum, number, currency} {n, ordinal}", values), "25% $1,200 3rd");
}

TEST(Message, SpellsOutInDigitsWhereThereAreNoWords) {
  EXPECT_EQ(say("{n, spellout}", {{"n", 3}}, "pa"), "3");
  EXPECT_EQ(say("{n, spellout}", {{"n", 3}}, "pl"), "trzy");
}

TEST(Message, KeepsAValuesTextAsText) {
  const RichText text = rich("**{name}**", {{"name", "*a* :oil: {x} <b> [l](#t)"}});
  EXPECT_THAT(text, ElementsAre(Span{.text = "*a* :oil: {x} <b> [l](#t)", .bold = true}));
}

TEST(Message, LetsNoValueSwitchAStyle) {
  const std::string name = "\uFDD0a\uFDD6\uFDD5b\uFDD6";
  EXPECT_THAT(rich("{name}\uFDD2c", {{"name", name}}),
              ElementsAre(Span{.text = name}, Span{.text = "c", .italic = true}));
}

TEST(Message, MayBuildAnIconsNameOrHoldALinkInAPlural) {
  EXPECT_THAT(rich(":die-{n}:", {{"n", 3}}), ElementsAre(Span{.icon = "die-3"}));
  EXPECT_THAT(rich(":die-{n}:", {{"n", 3}}, "ar-EG"), ElementsAre(Span{.icon = "die-3"}));
  EXPECT_THAT(rich("{n, plural, other {[#](#night)}}", {{"n", 3}}),
              ElementsAre(Span{.text = "3", .link = "night"}));
}

TEST(Message, MistakesPointAtTheirPlace) {
  const Record values{{"oppo", Record{{"swing", 6}}}, {"none", Value()}};
  EXPECT_THAT(problems_in("Take {oppo.swng}.", values),
              testing::AllOf(HasSubstr("m:1:12"), HasSubstr("did you mean 'swing'?")));
  EXPECT_THAT(problems_in("{oppo.swing, plurel, other {}}"), HasSubstr("did you mean 'plural'?"));
  EXPECT_THAT(problems_in("{n, plural, one {x}}"), HasSubstr("needs the case 'other'"));
  EXPECT_THAT(problems_in("{n, plural, autre {x}}"), HasSubstr("unknown plural form 'autre'"));
  EXPECT_THAT(problems_in("a {b"), HasSubstr("is not closed"));
  EXPECT_THAT(problems_in("a } b"), HasSubstr("closes nothing"));
  EXPECT_THAT(problems_in("{oppo, plural, other {}}", values), HasSubstr("is a record, not a number"));
  EXPECT_THAT(problems_in("{none}", values), HasSubstr("has no value here"));
}

TEST(Message, CannotIncludeItself) {
  Catalogue catalogue;
  const Record values{{"me", catalogue.add("me", "and {me}", {})}};
  EXPECT_THAT(problems_in("{me}", values), HasSubstr("includes itself"));
}

TEST(Markup, StylesWhatIsComplete) {
  EXPECT_THAT(
      parse_markup("**Now:** act *twice* :oil:***!***", is_icon),
      ElementsAre(Span{.text = "Now:", .bold = true}, Span{" act "}, Span{.text = "twice", .italic = true},
                  Span{" "}, Span{.icon = "oil"}, Span{.text = "!", .bold = true, .italic = true}));
}

TEST(Markup, PrintsAllElseAsTyped) {
  for (const char* text : {"HP < 3 or 2 * 2 > luck & 3 * 3", "+1% to you; =1 %s {", "a *lone star", "2*3*4",
                           "at 10:30:15 :nope:", "[a] (b) C:\\dir"}) {
    EXPECT_THAT(parse_markup(text, is_icon), ElementsAre(Span{text}));
  }
}

TEST(PseudoLanguage, IsAccentedAndAThirdLongerWithItsMarkupWhole) {
  const RichText text = rich("Take the undecided **{n}** :oil: [now](#night)", {{"n", 3}}, "en-XA");
  EXPECT_EQ(text.front().text, "Tååké thééé ündéécîîdééd ");
  EXPECT_THAT(text, Contains(Span{.icon = "oil"}));
  EXPECT_EQ(text.back().link, "night");
}

TEST(LanguageTag, IsForgiving) {
  EXPECT_EQ(canonical_tag("FR_ca"), "fr-CA");
  EXPECT_EQ(canonical_tag("../x"), std::nullopt);
  EXPECT_EQ(canonical_tag("english"), std::nullopt);
}

}  // namespace
}  // namespace hustings::test
