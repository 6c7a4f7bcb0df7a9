#include "tests/support/lone_sheet.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

std::string cell(const std::string& inside, const std::string& attributes = {}) {
  return "<table:table-cell " + attributes + "><text:p>" + inside + "</text:p></table:table-cell>";
}

std::string row(const std::string& cells, const std::string& attributes = {}) {
  return "<table:table-row " + attributes + ">" + cells + "</table:table-row>";
}

std::string sheet(const std::string& name, const std::string& rows, const std::string& attributes = {}) {
  return "<table:table table:name='" + name + "' " + attributes + ">" + rows + "</table:table>";
}

class Ods : public LoneSheet {
 protected:
  std::string workbook(const std::string& sheets, const std::string& name = "deck.ods") const {
    write(name, "");
    write_archive(
        path(name),
        {{"content.xml",
          "<office:document-content><office:automatic-styles>"
          "<style:style style:name='B'><style:text-properties fo:font-weight='bold'/></style:style>"
          "<style:style style:name='H'><style:table-properties table:display='false'/></style:style>"
          "</office:automatic-styles><office:body><office:spreadsheet>" +
              sheets + "</office:spreadsheet></office:body></office:document-content>"}});
    return path(name);
  }

  static std::string three_decks() {
    const auto deck = [](const std::string& title) {
      return row(cell("Name") + cell("HP")) + row(cell(title) + cell("1"));
    };
    return sheet("Read me", row(cell("Do not edit the cells below."))) + sheet("Heroes", deck("Knight")) +
           sheet("Évil Things", deck("Orc")) + sheet("Old", deck("Slime"), "table:style-name='H'");
  }
};

TEST_F(Ods, GivesWhatEachCellShows) {
  const std::string file = workbook(sheet(
      "Cards",
      "<table:table-header-rows>" + row(cell("title") + cell("x", "table:number-columns-repeated='2'")) +
          "</table:table-header-rows>" +
          row("<table:table-cell table:number-columns-repeated='1024'/>", "table:number-rows-repeated='3'") +
          row(cell("50%", "office:value='0.5' table:number-rows-spanned='3'") +
              "<table:table-cell><office:annotation><text:p>mine</text:p></"
              "office:annotation><text:p><text:span text:style-name='B'>Now:</text:span> "
              "<text:span>a</text:span><text:s text:c='2'/>b</text:p><text:p>c</text:p></table:table-cell>") +
          row("<table:covered-table-cell/>" + cell("twice"), "table:number-rows-repeated='2'") +
          row("<table:table-cell/>", "table:number-rows-repeated='1048000'")));
  Diagnostics diagnostics;
  const Spreadsheet read = read_titled_sheet(file, diagnostics);
  Names cells;
  for (const Row& each : read.rows) cells.insert(cells.end(), {each.at(0).text, each.at(1).text});
  EXPECT_THAT(cells, ElementsAre("50%", "**Now:** a  b\nc", "50%", "twice", "50%", "twice"));
  EXPECT_EQ(read.header.size(), 3U);
  EXPECT_EQ(read.rows.back().back().where.line(), 7);
}

TEST_F(Ods, RefusesAnErrorThatWouldPrintAndRepeatsPastTheLimit) {
  workbook(sheet("Cards", row(cell("title")) +
                              row(cell("#REF!", "office:value-type='string' calcext:value-type='error'")) +
                              row(cell("Ferry"))));
  EXPECT_THAT(build("deck.ods").err, AllOf(HasSubstr("gives an error"), HasSubstr("[Cards]:2:1")));
  workbook(sheet("Cards", row(cell("x", "table:number-columns-repeated='1000'"),
                              "table:number-rows-repeated='1000000'")));
  EXPECT_THAT(build("deck.ods").err, HasSubstr("limit of 1000000 cells"));
  write_archive(path("text.ods"), {{"content.xml", "<office:document-content/>"}});
  EXPECT_THAT(build("text.ods").err, HasSubstr("it is not a spreadsheet"));
}

TEST_F(Ods, GivesTheSheetsThatAreAskedForAsDecksOfTheirOwn) {
  workbook(three_decks());
  EXPECT_THAT(build("deck.ods").err, AllOf(HasSubstr("the sheet 'Heroes'"), HasSubstr("--sheet all")));
  EXPECT_EQ(words(), "Knight HP 1 ");
  ASSERT_EQ(build("deck.ods", {"--sheet", "Old"}).code, 0);
  EXPECT_EQ(words("old"), "Slime HP 1 ");

  const Result all = build("deck.ods", {"--sheet", "all"});
  EXPECT_THAT(all.err, HasSubstr("Read me (no header with rows under it), Old (hidden)"));
  EXPECT_EQ(times_in(all.out, ".pdf"), 2U);
  EXPECT_EQ(words("heroes") + words("evil-things"), "Knight HP 1 Orc HP 1 ");
  EXPECT_THAT(build("deck.ods", {"--sheet", "Heros"}).err, HasSubstr("did you mean 'Heroes'"));
  EXPECT_THAT(build_csv("title\nA\n", {"--sheet", "A"}).err, HasSubstr("has no sheets"));
}

TEST_F(Ods, GivesAKitEverySheet) {
  ASSERT_EQ(
      hustings({"new", path("deck"), "--from", workbook(three_decks(), "from/book.ods"), "--sheet", "all"})
          .code,
      0);
  ASSERT_EQ(build("deck").err, "");
  EXPECT_EQ(words("evil-things"), "Orc HP 1 ");
  write("deck/kit.yaml", "format: 1\ntitle: T\nparts:\n  cards: {title: C, deck: book.ods, sheet: all}");
  ASSERT_EQ(build("deck").code, 0);
  EXPECT_EQ(words(), "Knight HP 1 Orc HP 1 ");
}

}  // namespace
}  // namespace hustings::test
