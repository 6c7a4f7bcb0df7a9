// A designer's own ways of writing cells, and of choosing and counting cards.

#include <fmt/format.h>

#include "generator/l10n/markup.hpp"
#include "tests/support/lone_sheet.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

class Conventions : public LoneSheet {
 protected:
  /// Prints one text for each card.
  std::string through(const std::string& value, const std::string& sheet,
                      const std::string& keys = {}) const {
    write("deck/templates/plain.yaml",
          "format: 1\nimport: theme\nsize: poker\ntext: {padding: 5mm, value: \"" + value + "\"}");
    const Result result = build_kit(sheet, "template: plain, " + keys, "numbers: {hand: 3}");
    return result.code == 0 ? words() + result.err : result.err;
  }
};

TEST_F(Conventions, AreOffUntilAskedForAndANoteNamesTheSwitch) {
  const std::string sheet = "title,text\nA,Go.\\nPay<br> <b>{numbers.hand}</b> {Y}\n";
  EXPECT_THAT(through("{card.text}", sheet),
              AllOf(testing::StartsWith("Go.\\nPay<br> <b>{numbers.hand}</b> {Y} "),
                    HasSubstr("'markup: [breaks, placeholders, tags]'")));
  EXPECT_EQ(through("{card.text}", sheet, "markup: [breaks, placeholders, tags]"), "Go. Pay 3 {Y} ");
  const PdfFile card(pdf());
  EXPECT_GT(card.find(0, "Pay").top(), card.find(0, "Go.").top());
  EXPECT_GT(card.find(0, "3").top(), card.find(0, "Pay").top());
  EXPECT_THAT(card.fonts(), Contains(HasSubstr("Bold")));
  EXPECT_THAT(through("{card.text}", "title,text\nA,{numbers.hnad}\n", "markup: placeholders"),
              AllOf(HasSubstr("cards.csv:2:"), HasSubstr("did you mean 'hand'")));
}

TEST(CellConventions, ReplaceOnceAndLongestFirst) {
  const CellConventions own{
      {{"%n", "\n"}, {"[c]", ":money:"}, {"[c]x", "[c]"}, {"{Y}", ":star:"}, {"\u2764\uFE0F", ":plus:"}}};
  EXPECT_EQ(as_message_syntax("a%n[c] [c]x {Y}{B} \u2764 \u2764\uFE0F", own, "en"),
            "a\n:money: [c] :star:\\{B\\} :plus: :plus:");
}

TEST(CellConventions, CurlQuotesAsTheLanguageDoes) {
  const CellConventions own{.quotes = true};
  EXPECT_EQ(as_message_syntax(R"(Say "it's **'mine'**", 'tis 6" tall)", own, "en"),
            "Say “it’s **‘mine’**”, ’tis 6\" tall");
  EXPECT_EQ(as_message_syntax(R"(Sag "ja")", own, "de"), "Sag „ja“");
}

TEST(CellConventions, TagsHoldInsideWordsAndEndWithTheCell) {
  const std::string markup = as_message_syntax("un<I>do</i>ne <u>now <x>", {.tags = true}, "en") + "!";
  const RichText text = parse_markup(markup, [](const std::string&) { return false; });
  EXPECT_THAT(text, ElementsAre(Span{"un"}, Span{.text = "do", .italic = true}, Span{"ne "},
                                Span{.text = "now <x>", .underlined = true}, Span{"!"}));
}

TEST_F(Conventions, HoldForATranslationToo) {
  ASSERT_EQ(build_kit("title,text\nFerry,\"Pay {numbers.hand} [coin], say \"\"go\"\"\"\n",
                      "markup: [quotes, placeholders], replace: {'[coin]': ':money:'}", "numbers: {hand: 3}")
                .err,
            "");
  const auto import = [&](const std::string& text) {
    write("de.csv", "id,source,translation\ncards.Ferry.text,\"Pay {numbers.hand} [coin], say \"\"go\"\"\"," +
                        text + "\n");
    return hustings({"translate", "import", path("deck"), "--lang", "de", path("de.csv")});
  };
  EXPECT_THAT(import("Zahle {numbers.hand}").err, HasSubstr("has lost the icon :money:"));
  ASSERT_EQ(import("Zahle {numbers.hand} [coin] und sag \"los\"").code, 0);
  ASSERT_EQ(build("deck", {"--lang", "de"}).code, 0);
  EXPECT_THAT(PdfFile(path("out/deck/de/letter/cards.pdf")).text(),
              AllOf(HasSubstr("Zahle 3"), HasSubstr("„los“"), Not(HasSubstr("coin"))));
}

TEST_F(Conventions, TextFunctionsWorkOnCells) {
  const std::string sheet = "title,kinds,stats,none_\nFrog’s Éclair,\"Fire, ice\",2/5,\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{slug(card.title)} {slug(card.title, '_')}", "frogs-eclair frogs_eclair "},
      {"{upper(card.title)} {lower(card.kinds)}", "FROG’S ÉCLAIR fire, ice "},
      {"{join(reverse(split(card.kinds, ',')), '+')}", "ice+Fire "},
      {"{number(split(card.stats, '/')[1]) * 2}", "10 "},
      {"{replace(card.kinds, 'ice', '**snow**')}", "Fire, snow "},
      {"{contains(card.kinds, 'fire') ? 'hot' : 'no'} {contains(card.none_, 'fire') ? 'hot' : 'no'}",
       "hot no "},
      {"{lower(card.kinds) == 'fire, ice' ? 'same' : 'no'} {count(split(card.none_, ','))} "
       "{upper(card.none_) or 'blank'}",
       "same 0 blank "}};
  for (const auto& [value, shown] : cases)
    EXPECT_THAT(through(value, sheet), testing::StartsWith(shown)) << value;
  EXPECT_THAT(through("{split(card.kinds, '')}", sheet), HasSubstr("the text to look for is empty"));
}

TEST_F(Conventions, APicturesNameComesFromATitleAndAListBecomesIcons) {
  write("deck/art/red-barn.png", halves_png(600, 400));
  write("deck/icons/fire.png", halves_png(64, 64));
  write("deck/icons/ice.png", halves_png(64, 32, true));
  write("deck/templates/plain.yaml", R"yaml(format: 1
import: theme
size: poker
column:
  items:
    - image: "{slug(card.title)}"
    - text: "{upper(card.text)} :{join(split(card.kinds, ','), ': :')}:"
)yaml");
  ASSERT_EQ(build_kit("title,text,kinds\nRed Barn,pay :money:,\"fire,ice\"\n", "template: plain").err, "");
  EXPECT_EQ(PdfFile(pdf()).bitmaps(), 4);  // One has a mask.
  EXPECT_EQ(trimmed(replaced(words(), "\u00A0", "")), "PAY");
  EXPECT_THAT(build_kit("title,text,kinds\nShed,,fire\n", "template: plain").err,
              AllOf(HasSubstr("no picture 'shed'"), HasSubstr("cards.csv:2:1")));
}

TEST_F(Conventions, ADeckIsFilteredAndSorted) {
  const std::string sheet =
      "title,type,cost\nZebra,Beast,10\nÉclair,Food,2\nApe,Beast,9\nOld,Cut,1\nFig,Food,\nDate,Food,2\n";
  EXPECT_EQ(through("{card.title}", sheet, "filter: card.type != 'Cut', sort: title"),
            "Ape Date Éclair Fig Zebra ");
  EXPECT_EQ(through("{card.title}", sheet, "sort: [card.type descending, card.cost]"),
            "Éclair Date Fig Old Ape Zebra ");
  EXPECT_THAT(through("{card.title}", sheet, "filter: type == 'Fish'"),
              HasSubstr("no card passes this filter"));
  EXPECT_THAT(through("{card.title}", sheet, "sort: card.cots"),
              AllOf(HasSubstr("kit.yaml:5:"), HasSubstr("did you mean 'cost'")));
}

TEST_F(Conventions, EachCardChoosesItsTemplate) {
  for (const std::string kind : {"beast", "food"})
    write("deck/templates/" + kind + ".yaml",
          "format: 1\nimport: theme\nsize: poker\ntext: '" + kind + " {card.title}'");
  ASSERT_EQ(build_kit("title,type\nApe,Beast\nFig,Food\n", "template: '{slug(card.type)}'").err, "");
  EXPECT_EQ(words(), "beast Ape food Fig ");
  EXPECT_THAT(build_kit("title,type\nApe,Beast\nFig,Fod\n", "template: '{slug(card.type)}'").err,
              AllOf(HasSubstr("no template 'fod'"), HasSubstr("cards.csv:3:5")));
}

TEST_F(Conventions, TotalsCountWhatIsPrinted) {
  const std::string sheet = "title,type,qty,points\nApe,Wild Beast,3,2\nFig,Food,2,5\nOld,Cut,4,1\n";
  EXPECT_THAT(through("{totals.cards.cards} {totals.cards.designs} {totals.cards.by.type.wild-beast} "
                      "{totals.cards.sum.points}",
                      sheet, "filter: type != 'Cut'"),
              testing::StartsWith("5 2 3 16 5 2"));
}

TEST_F(Conventions, CheckFindsTypedNumbersInAKitWithNoRuleset) {
  ASSERT_EQ(hustings({"new", path("kit")}).code, 0);
  const auto check = [&] { return hustings({"check", path("kit"), "--strict"}); };
  edit("kit/rulebook.md", "# Setting up {#setup}",
       "# Setting up {#setup}\n\nThe {totals.cards.cards} cards need 2 hands and 3 minutes.");
  EXPECT_EQ(check().code, 0) << check().err;
  EXPECT_THAT(check().err, HasSubstr("note: '2' is typed in, and may be"));

  for (const auto& [placeholder, typed] : std::vector<std::pair<std::string, std::string>>{
           {"deal {numbers.hand}", "deal 3"}, {"{totals.cards.cards} cards", "36 cards"}}) {
    edit("kit/rulebook.md", placeholder, typed);
    const Result result = check();
    EXPECT_EQ(result.code, 1);
    EXPECT_THAT(result.out, testing::ContainsRegex("warning +typed-numbers"));
    EXPECT_THAT(result.err, HasSubstr("write " + placeholder.substr(placeholder.find('{'), 12)));
    edit("kit/rulebook.md", typed, placeholder);
  }
}

TEST_F(Conventions, FiltersSortsAndTotalsGoByInferredRolesAndByNumbers) {
  const std::string sheet = "Card,Category,Points\nZap,Spell,9\nCow,Beast,10\nAnt,Beast,1\nElf,Archer,3\n";
  EXPECT_THAT(through("{card.title} {totals.cards.by.type.beast}", sheet,
                      "filter: type != 'Spell' and points > 1, sort: type"),
              testing::StartsWith("Elf 1 Cow 1 note"));
  EXPECT_THAT(through("{card.points * 2}", "title,points\nA,1.5\n"), testing::StartsWith("3 "));
  EXPECT_THAT(through("{card.points * 2}", "title,points\nA,\"1,500\"\n"),
              AllOf(HasSubstr("expected a number, found '1,500'"), HasSubstr("cards.csv:2")));
  EXPECT_THAT(through("{card.points * 2}", "title,points\nA,\n"), HasSubstr("or 0"));
}

TEST_F(Conventions, SortsAndAddsTheNumbersThatAWorkbookHolds) {
  std::string rows =
      "<table-row><table-cell><p>title</p></table-cell><table-cell><p>price</p></table-cell></table-row>";
  for (const auto& [value, shown] : {std::pair("1500", "$1,500"), {"200", "$200"}, {"30000", "$30,000"}}) {
    rows += fmt::format(
        "<table-row><table-cell><p>A</p></table-cell><table-cell o:value-type='currency' "
        "o:value='{}'><p>{}</p></table-cell></table-row>",
        value, shown);
  }
  write("deck/kit.yaml",
        "format: 1\ntitle: T\nparts: {cards: {title: C, deck: cards.ods, template: price, sort: price}}");
  write("deck/templates/price.yaml",
        "format: 1\nimport: theme\nsize: poker\ntext: {padding: 5mm, value: '{card.price} of "
        "{totals.cards.sum.price}'}");
  write_archive(path("deck/cards.ods"),
                {{"content.xml", "<document-content><body><spreadsheet><table t:name='S'>" + rows +
                                     "</table></spreadsheet></body></document-content>"}});
  ASSERT_EQ(build("deck").err, "");
  EXPECT_EQ(words(), "$200 of 31,700 $1,500 of 31,700 $30,000 of 31,700 ");
}

}  // namespace
}  // namespace hustings::test
