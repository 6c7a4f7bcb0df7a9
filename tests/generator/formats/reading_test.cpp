// What the readers must neither drop nor change in silence.

#include "generator/base/describe.hpp"
#include "generator/formats/markdown.hpp"
#include "generator/formats/pictures/picture.hpp"
#include "generator/formats/pictures/svg.hpp"
#include "generator/formats/sheets/cell_format.hpp"
#include "generator/formats/sheets/spreadsheet.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

TEST(Csv, AStrayQuoteCannotSwallowOtherCells) {
  const ScratchFolder scratch;
  for (const char* rows : {"One,\"Hi\" he said\nTwo,b\n", "One,\"Hi\" he said",
                           "One,\"Hi\" he said\nTwo,\"b\"\n", "One,\"a\"\"\n", "One,\""}) {
    const std::string file = scratch.write("d.csv", std::string("title,text\n") + rows);
    EXPECT_THAT(problems_of([&](Diagnostics& problems) { read_titled_sheet(file, problems); }),
                testing::AllOf(HasSubstr("never closed"), HasSubstr("d.csv:2:5")))
        << rows;
  }
  Diagnostics problems;
  const std::string file =
      scratch.write("d.csv", "title,text\n\"\",\"\"\"a,\n\"\"\"\n6\" nail,\"say \"hi\" now\"");
  const Spreadsheet sheet = read_titled_sheet(file, problems);
  EXPECT_EQ(sheet.rows.at(0).at(1).text, "\"a,\n\"");
  EXPECT_EQ(sheet.rows.at(1).at(0).text, "6\" nail");
  EXPECT_EQ(sheet.rows.at(1).at(1).text, R"(say "hi" now)");
}

TEST(CellFormat, PadsWithACharacterOfSeveralBytes) {
  EXPECT_EQ(show_number(1200, R"(_-* #,##0\ _€_-)", false), "1,200 ");
}

TEST(Diagnostics, NoFloodOfWarningsHidesAnError) {
  Diagnostics problems;
  for (int i = 0; i < 300; ++i) problems.warn({}, std::to_string(i));
  problems.error({}, "this one");
  EXPECT_EQ(problems.all().size(), 202U);
  EXPECT_EQ(problems.all().back().message, "this one");
}

TEST(Diagnostics, TellARepeatedMessageOnceWithItsCountAndPlaces) {
  const SourcePtr file = make_source("d.csv", std::string(500, '\n'));
  Diagnostics problems;
  for (std::size_t line = 0; line < 300; ++line) {
    problems.warn({file, line, 1}, "again");
    problems.warn({file, line, 1}, "again");
  }
  problems.error({}, "once");
  const std::string told = describe(problems);
  EXPECT_EQ(told.find("again"), told.rfind("again"));
  EXPECT_THAT(told,
              testing::AllOf(HasSubstr("300 times in all; also: line 2, line 3"), HasSubstr("error: once")));
}

TEST(Svg, HasItsEntitiesFilledAndItsUnitsCompared) {
  Diagnostics problems;
  const std::string body = R"(]><svg width="20px" height="10"><path style="&st0;" id="&amp;"/></svg>)";
  const Picture picture =
      parse_svg(make_source("a.svg", R"(<!DOCTYPE svg [<!ENTITY st0 "fill:blue">)" + body), problems);
  EXPECT_THAT(picture.bytes, HasSubstr(R"(style="fill:blue" id="&amp;")"));
  EXPECT_EQ(picture.aspect, 2);
  const auto refusal = [](const std::string& text) {
    return problems_of([&](Diagnostics& own) { parse_svg(make_source("a.svg", text), own); });
  };
  EXPECT_THAT(refusal(R"(<!DOCTYPE svg [<!ENTITY st0 SYSTEM "other.txt">)" + body),
              HasSubstr("not plain text"));
  EXPECT_THAT(refusal(R"(<!DOCTYPE svg [<!ENTITY st0 "&a;&a;">)" + body), HasSubstr("not plain text"));
  EXPECT_THAT(refusal(R"(<!DOCTYPE svg [<!ENTITY % more SYSTEM "other.dtd">%more;)" + body),
              HasSubstr("not plain text"));
  EXPECT_THAT(refusal("<!ENTITY"), HasSubstr("not valid SVG"));
  std::string swollen =
      "<!DOCTYPE svg [<!ENTITY a '" + std::string(1'000'000, 'a') + "'>]><svg viewBox='0 0 1 1'>";
  for (int use = 0; use < 1000; ++use) swollen += "<g id='&a;'/>";
  EXPECT_THAT(refusal(swollen + "</svg>"), HasSubstr("over the limit of 32 MB"));
}

TEST(Svg, HasTheShapeOfItsViewBoxOrElseOfItsSize) {
  Diagnostics problems;
  const auto aspect = [&](const std::string& keys) {
    return parse_svg(make_source("a.svg", "\n<?xml version='1.0'?><svg " + keys + "/>"), problems).aspect;
  };
  EXPECT_EQ(aspect("viewBox='-5,-5, 30,10' width='100%' height='7'"), 3);
  EXPECT_EQ(aspect("viewBox=' 0 0 1e2 400 '"), 0.25);
  EXPECT_NEAR(aspect("width='10cm' height='50mm'"), 2, 1e-6);
  EXPECT_NEAR(aspect("width='4em' height='1em'"), 4, 1e-6);
  for (const char* keys : {"", "width='50%' height='50%'", "width='3'", "viewBox='0 0 0 0'"})
    EXPECT_THAT(problems_of([&](Diagnostics&) { aspect(keys); }), HasSubstr("viewBox")) << keys;
}

TEST(Markdown, RefusesWhatItWouldLose) {
  const auto refusal = [](const std::string& text) {
    return problems_of(
        [&](Diagnostics& own) { parse_markdown(make_source("r.md", "Rules\n\n" + text), own); });
  };
  EXPECT_THAT(refusal("<!-- a --> Text <!-- b -->\n"), HasSubstr("HTML"));
  EXPECT_THAT(refusal("0. Start\n1. Go\n"), HasSubstr("cannot start at 0"));
  EXPECT_THAT(refusal("| a | b |\n|---|---|\n| 1 | **2** | 3 |\n"), HasSubstr("r.md:5:15"));
  EXPECT_THAT(refusal("| a | b |\n| = | = |\n"), HasSubstr("three hyphens"));
  EXPECT_EQ(refusal("<!-- a -->\n\n| a | b |\n|---|---|\n| 1 \\| 2 | |\n| | **2** |"), "");
  Diagnostics problems;
  EXPECT_EQ(parse_markdown(make_source("r.md", "`a*b*{`"), problems).front().text, R"(a\*b\*\{)");
}

TEST(Yaml, ANumberSignAfterOneWordIsNoSilentComment) {
  EXPECT_THAT(problems_of([](Diagnostics&) { yaml("title: Agent #7"); }), HasSubstr("starts a comment"));
  EXPECT_EQ(at(yaml("coins: 5 #5 is plenty"), "coins"), "5");
}

TEST(Suggestion, IsNotMadeForOneCharacter) {
  EXPECT_EQ(suggest("4", {"1", "2"}), "expected 1 or 2");
  EXPECT_EQ(suggest("a", {"A", "B"}), "did you mean 'A'?");
}

}  // namespace
}  // namespace hustings::test
