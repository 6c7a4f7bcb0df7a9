#include "generator/formats/sheets/cell_format.hpp"
#include "generator/formats/sheets/spreadsheet.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using testing::AllOf;

TEST(CellFormat, ShowsANumberAsASpreadsheetDoes) {
  const std::vector<std::tuple<double, std::string, std::string>> cases{
      {1, "General", "1"},
      {1.5, "General", "1.5"},
      {0.1 + 0.2, "General", "0.3"},
      {7, "000", "007"},
      {2.5, "0", "3"},
      {1.005, "0.00", "1.01"},
      {0.25, "0%", "25%"},
      {-3, "General", "-3"},
      {1234567, "#,##0", "1,234,567"},
      {2, "+0;-0;0", "+2"},
      {-2, "0;[Red](0)", "(2)"},
      {0, "0;-0;\"none\"", "none"},
      {5, "[$$-409]0.00", "$5.00"},
      {3, R"(0\ "gold")", "3 gold"},
      {45'000, "yyyy-mm-dd", "2023-03-15"},
      {0.00001, "General", "0.00001"},
      {1e20, "General", "1E+20"},
      {1.0 / 3, "General", "0.3333333333"},
      {1.5, "# ?/?", "1 1/2"},
      {0.75, "# ?/?", "3/4"},
      {2, "# ?/?", "2"},
      {0, "# ?/?", "0"},
      {1.5, "?/?", "3/2"},
      {0.3, "# ?/8", "2/8"},
      {3.14159, R"(# ??/??)", "3 14/99"},
      {-1.25, "# ?/?", "-1 1/4"},
      {12345, "0.00E+00", "1.23E+04"},
      {0.00012, "0.0E+00", "1.2E-04"},
      {12345, "##0.0E+0", "12.3E+3"},
      {0.5625, "h:mm", "13:30"},
      {0.5625, "h:mm AM/PM", "1:30 PM"},
      {0, "h:mm AM/PM", "12:00 AM"},
      {1.5, "[h]:mm:ss", "36:00:00"},
      {90.5 / 86'400, "mm:ss.0", "01:30.5"},
      {45'000.25, "d/m/yy h:mm", "15/3/23 6:00"},
      {1, "yyyy-mm-dd", "1900-01-01"},
      {45'000, "[$-409]dddd, mmmm d", "Wednesday, March 15"},
      {7, "[>5]0;0.0", "7"},
      {1.5, "[>5]0;0.0", "1.5"},
      {-2, "[>5]0;0.0", "-2.0"},
      {123'456, "000-000", "123-456"},
      {12'500, R"(0.0,"k")", "12.5k"},
      {0.5, "#.##", ".5"}};
  for (const auto& [number, code, shown] : cases)
    EXPECT_EQ(show_number(number, code, false).value_or("?"), shown) << code;
  for (const char* code : {"h:mm", "0E", "[>x]0"}) EXPECT_FALSE(show_number(-1.5, code, false)) << code;
}

class Xlsx : public testing::Test, public ScratchFolder {
 protected:
  /// Its first sheet is notes, and its second has a header and then `rows`.
  std::string workbook(const std::string& rows, const std::string& after = {}) const {
    const auto related = [](const std::string& id, const std::string& kind, const std::string& target) {
      return "<Relationship Id='" + id + "' Type='x/" + kind + "' Target='" + target + "'/>";
    };
    write_archive(
        path("deck.xlsx"),
        {{"_rels/.rels",
          "<Relationships>" + related("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
         {"xl/workbook.xml",
          "<workbook><sheets><sheet name='Notes' r:id='n'/><sheet name='Cards' "
          "r:id='c'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships>" + related("n", "worksheet", "n.xml") + related("c", "worksheet", "/xl/c.xml") +
              related("s", "sharedStrings", "s.xml") + related("f", "styles", "f.xml") + "</Relationships>"},
         {"xl/s.xml",
          "<sst><si><t>Title</t></si><si><t>Text</t></si><si><r><rPr><b/></rPr><t>Now: "
          "</t></r><r><t>act_x000D_\nfast</t></r></si></sst>"},
         {"xl/f.xml",
          "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/></numFmts>"
          "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/><xf numFmtId='14'/></cellXfs></styleSheet>"},
         {"xl/n.xml",
          "<worksheet><sheetData><row><c t='inlineStr'><is><t>To "
          "do</t></is></c></row></sheetData></worksheet>"},
         {"xl/c.xml",
          "<x:worksheet><x:sheetData><row r='2'><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row>" + rows +
              "</x:sheetData>" + after + "</x:worksheet>"}});
    return path("deck.xlsx");
  }

  std::string problems_in(const std::string& file) const {
    return hustings({"build", file, "-o", path()}).err;
  }
};

TEST_F(Xlsx, GivesWhatEachCellShows) {
  const std::string file = workbook(
      "<row r='3'><c r='A3' s='1'><v>7</v></c><c r='B3' t='s'><v>2</v></c></row>"
      "<row r='5'><c r='A5'><f>3/2</f><v>1.5</v></c><c r='B5' t='str'><f>A5</f><v>A &amp; B</v></c></row>"
      "<row r='6'><c r='A6' t='b'><v>1</v></c></row>",
      "<mergeCells><mergeCell ref='B5:B6'/></mergeCells>");
  Diagnostics diagnostics;
  Names cells;
  for (const Row& row : read_titled_sheet(file, diagnostics).rows)
    cells.insert(cells.end(), {row.at(0).text, row.at(1).text});
  EXPECT_THAT(cells, ElementsAre("007", "**Now:** act\nfast", "1.5", "A & B", "TRUE", "A & B"));
  EXPECT_THAT(hustings({"build", file, "-o", path()}).err,
              HasSubstr("the sheet 'Cards' of " + file + " is read, and not: Notes"));
  EXPECT_THAT(PdfFile(path("deck/en/letter/cards.pdf")).text(), HasSubstr("007 Now: act fast 1.5"));
}

TEST_F(Xlsx, NamesTheRowOfACellThatCannotBeShown) {
  EXPECT_THAT(
      problems_in(workbook("<row r='7'><c t='e'><v>#REF!</v></c></row><row r='8'><c><f>A1</f></c></row>"
                           "<row r='9'><c s='2'><v>-1</v></c></row>")),
      AllOf(HasSubstr("gives an error"), HasSubstr("[Cards]:7:1"), HasSubstr("no saved result"),
            HasSubstr("[Cards]:9:1")));
}

TEST_F(Xlsx, PrintsTheDefaultDateAndSaysInWhichForm) {
  EXPECT_THAT(problems_in(workbook("<row><c t='s'><v>0</v></c><c s='2'><v>45429</v></c></row>")),
              HasSubstr("note: this date's form depends on the computer"));
  EXPECT_EQ(PdfFile(path("deck/en/letter/cards.pdf")).text(), "Title 5/17/2024 ");
}

TEST_F(Xlsx, KeepsItalicsInsideAWord) {
  ASSERT_THAT(problems_in(workbook("<row><c><v>1</v></c><c "
                                   "t='inlineStr'><is><r><t>un</t></r><r><rPr><i/></rPr><t>do</t></"
                                   "r><r><t>ne</t></r></is></c></row>")),
              Not(HasSubstr("error")));
  const PdfFile pdf(path("deck/en/letter/cards.pdf"));
  EXPECT_EQ(replaced(pdf.text(), " ", ""), "1undone");
  EXPECT_THAT(pdf.fonts(), Contains(HasSubstr("Italic")));
}

TEST_F(Xlsx, IsReadWithBackslashesInItsPathsAndWithoutThePartsThatItOnlyNames) {
  const auto cell = [](const std::string& text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  };
  write_archive(
      path("deck.xlsx"),
      {{"_rels\\.rels",
        "<Relationships><Relationship Id='a' Type='x/officeDocument' "
        "Target='xl\\workbook.xml'/></Relationships>"},
       {"xl\\workbook.xml", "<workbook><sheets><sheet name='Cards' r:id='c'/></sheets></workbook>"},
       {"xl\\_rels\\workbook.xml.rels",
        "<Relationships><Relationship Id='c' Type='x/worksheet' Target='sheets\\c.xml'/><Relationship Id='s' "
        "Type='x/sharedStrings' Target='sharedStrings.xml'/></Relationships>"},
       {"xl\\sheets\\c.xml", "<worksheet><sheetData><row>" + cell("title") + cell("ratio") + "</row><row>" +
                                 cell("Ferry") +
                                 "<c t='e'><v>#DIV/0!</v></c></row></sheetData></worksheet>"}});
  const Result result = hustings({"build", path("deck.xlsx"), "--strict", "-o", path()});
  EXPECT_EQ(result.code, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr("left off: ratio (no cell has a value)"));
  EXPECT_EQ(PdfFile(path("deck/en/letter/cards.pdf")).text(), "Ferry ");

  write("templates/deck/card.yaml", "format: 1\nimport: theme\nsize: poker\ntext: '{card.ratio}'");
  EXPECT_THAT(problems_in(path("deck.xlsx")), HasSubstr("error: this cell's formula gives an error"));
}

TEST_F(Xlsx, ThatIsDamagedOrUnpacksTooFarIsRefused) {
  EXPECT_THAT(problems_in(write("old.xlsx", "title\nA\n")), HasSubstr("another format"));
  EXPECT_THAT(problems_in(workbook("<row>")), HasSubstr("xl/c.xml is damaged"));
  EXPECT_THAT(problems_in(workbook("<row><c t='s'><v>9</v></c></row>")), HasSubstr("text is missing"));
  EXPECT_THAT(problems_in(workbook("<row r='99999999'><c><v>1</v></c></row>")),
              HasSubstr("address is damaged"));
  write_archive(path("bomb.xlsx"), {{"_rels/.rels", std::string(std::size_t{257} << 20U, ' ')}});
  EXPECT_THAT(problems_in(path("bomb.xlsx")), HasSubstr("limit of 256 MB"));
}

}  // namespace
}  // namespace hustings::test
