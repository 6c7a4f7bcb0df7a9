#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "generator/expression/functions.hpp"
#include "generator/template/expand.hpp"
#include "tests/support/pages.hpp"

namespace hustings::test {
namespace {

std::string value_of(const std::string& expression) {
  const Record values{
      {"n", 7}, {"a-b", 1}, {"list", List{4, 5, 6}}, {"map", Record{{"key", "v"}}}, {"empty", Value()}};
  std::string result;
  const std::string problems = problems_of([&](Diagnostics&) {
    result = evaluate(compile_value(yaml("\"" + expression + "\"")), Scope(values)).as_name({});
  });
  return result + problems;
}

TEST(Expression, Calculates) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{1 + 2 * 3}", "7"},
      {"{(1 + 2) * -3}", "-9"},
      {"{n % 4 - a-b}", "2"},
      {"{1in - 2 * 0.2mm}", "25.0000"},
      {"{1cm / 4mm}", "2.5"},
      {"{list[1]}{list.2}-{map['key']}", "56-v"},
      {"{n > 5 and not empty ? 'y' : 'n'}", "y"},
      {"{empty or n}", "7"},
      {"{empty and empty.field}", "none"},
      {"{map.key == 'v'} {n != 7}", "true false"},
      {"{count(range(0, 10, 5))} {count(range(1, 0))}", "3 0"},
      {"{reverse(slice(list, 1))[0]}", "6"},
      {"{has(list, 5)} {has(map, 'x')}", "true false"},
      {"{max(floor(2.7), min(ceil(2.1), abs(-9)))}", "3"},
      {"{round(10 * sin(30) + cos(0))}", "6"},
      {"{number(percent(4))}", "4"},
      {"{-3 % 1 == 0}", "true"}};
  for (const auto& [expression, expected] : cases) EXPECT_EQ(value_of(expression), expected) << expression;
}

TEST(Expression, RefusesWhatItCannotMean) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{1mm + 1}", "lengths need a unit"},
      {"{n / 0}", "divides by zero"},
      {"{lst}", "did you mean 'list'?"},
      {"{list[3]}", "no item 3 in a list of 3"},
      {"{flor(1)}", "did you mean 'floor'?"},
      {"{min(1)}", "takes 2 arguments"},
      {"{3px}", "not a number or a length"},
      {"{1 +}", "expected a value"},
      {"{n", "expected '}'"},
      {"{count(range(0, 1000000))}", "limited to 100000"},
      {"{" + std::string(500, '(') + "}", "limit of 200 terms"}};
  for (const auto& [expression, expected] : cases)
    EXPECT_THAT(value_of(expression), HasSubstr(expected)) << expression;
}

TEST(Template, RepeatsDecidesAndNames) {
  const Laid page = lay(R"(
values: {unit: x}
column:
  items:
    - repeat:
        each: names
        as: name
        items:
          - text: {value: "{loop.number}{name}{twice}", if: name != 'b', with: {twice: "{unit}{unit}"}}
)",
                        {{"names", List{"a", "b", "c"}}});
  EXPECT_THAT(page.words(), ElementsAre("1axx", "3cxx"));
}

TEST(Template, AComponentTakesNamesSettingsAndItemsFromItsUse) {
  const Laid page = lay(R"(
components:
  panel: {column: {width: 10mm, height: 40mm, fill: red, items: [{text: "{title}"}, {slot: }]}}
stack:
  items:
    - use: {component: panel, with: {title: A}, x: 5mm, y: 6mm, width: 30mm, items: [{text: B}]}
)");
  EXPECT_THAT(page.words(), ElementsAre("A", "B"));
  EXPECT_THAT(page.shapes, ElementsAre("5 6 30 40"));
}

TEST(Template, OwnKeysBeatStylesWhichBeatWhatIsInherited) {
  const Laid page = lay(R"(
styles: {big: {size: 20pt}}
column:
  size: 12pt
  items: [{text: a}, {text: {value: b, style: big}}, {text: {value: c, size: 8pt, style: big}}]
)");
  EXPECT_EQ(page["a"].size, 12.0_pt);
  EXPECT_EQ(page["b"].size, 20.0_pt);
  EXPECT_EQ(page["c"].size, 8.0_pt);
}

TEST(Template, ReportsAllItsMistakesAtOnce) {
  EXPECT_THAT(lay("column: {items: [{txt: a}, {text: {value: a, min_sise: 1pt}}, {image: {}}]}").problems,
              testing::AllOf(HasSubstr("did you mean 'text'?"), HasSubstr("did you mean 'min_size'?"),
                             HasSubstr("'source' is missing")));
  EXPECT_THAT(lay("column: {items: [{shape: {width: 4}}, {shape: {fill: rde}}, {image: wafle}, {use: nope}, "
                  "{shape: {path: M 1}}]}")
                  .problems,
              testing::AllOf(HasSubstr("give a unit"), HasSubstr("did you mean 'red'?"),
                             HasSubstr("did you mean 'waffle'?"), HasSubstr("unknown component 'nope'"),
                             HasSubstr("expected a number in this path")));
}

TEST(Template, CannotRunAway) {
  EXPECT_THAT(lay("components: {a: {stack: {items: [{use: a}, {use: a}]}}}\nuse: a").problems,
              HasSubstr("nest past the limit of 100"));
  EXPECT_THAT(lay("stack: {items: [{repeat: {each: 'range(1, 9999)', items: [{repeat: {each: 'range(1, "
                  "9999)', items: []}}]}}]}")
                  .problems,
              HasSubstr("limit of 200000 elements"));
}

TEST(Template, CannotTakeForeverToMeasure) {
  const Laid page = lay(R"(
components:
  nest: {stack: {anchor: centre, items: [{use: {component: nest, if: depth < 40, with: {depth: "{depth + 1}"}}}]}}
use: {component: nest, with: {depth: 0}}
)");
  EXPECT_THAT(page.problems, HasSubstr("limit of 2000000 steps"));
}

TEST(Template, ATrackRunsClockwiseRoundItsRing) {
  const Laid page = lay(
      "track: {ring: [3, 3], cell_size: 10mm, start: 1, each: 'range(1, 8)', items: [{shape: {fill: red}}]}");
  EXPECT_THAT(page.shapes, ElementsAre("10 0 10 10", "20 0 10 10", "20 10 10 10", "20 20 10 10",
                                       "10 20 10 10", "0 20 10 10", "0 10 10 10", "0 0 10 10"));
  EXPECT_THAT(lay("track: {ring: [3, 3], cell_size: 10mm, each: 'range(1, 9)', items: []}").problems,
              HasSubstr("8 cells, and 9 are needed"));
}

TEST(Template, ATrackSharesOutItsPath) {
  const Laid page = lay(R"(track: {along: M 10 50 H 70, thickness: 10mm, each: '[1, 2]', share: "{item}",
                                   items: [{shape: {path: "{cell.outline}", fill: red}}]})");
  EXPECT_THAT(page.shapes, ElementsAre("10 45 20 10", "30 45 40 10"));
}

TEST(Template, PathsTakeArcsAndRelativeCommands) {
  EXPECT_THAT(lay("shape: {path: 'm 10 50 a 20 20 0 0 1 40 0 v 5 h -40 z', fill: red}").shapes,
              ElementsAre("10 30 40 25"));
  EXPECT_THAT(lay("shape: {path: 'M 10 50 A 1 1 0 0 0 50 50', fill: red}").shapes,
              ElementsAre("10 50 40 20"));
}

/// The names in the first column of the tables under a heading of the template reference.
Names documented(const std::string& heading) {
  const std::string manual = read_file(root() / "docs/templates.md");
  const std::size_t start = manual.find("# " + heading + "\n");
  if (start == std::string::npos) throw std::runtime_error("the reference has no section " + heading);
  std::istringstream lines(manual.substr(start, manual.find("\n#", start) - start));
  Names names;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cell(line.starts_with("| `") ? line.substr(0, line.find('|', 1)) : "");
    for (std::string before, name; std::getline(cell, before, '`') && std::getline(cell, name, '`');)
      names.push_back(name);
  }
  return names;
}

TEST(TemplateReference, DocumentsExactlyTheKeysThatAreAccepted) {
  for (std::size_t index = 0; index < element_names().size(); ++index) {
    const std::string& name = element_names()[index];
    Names keys = documented(name);
    std::ranges::copy(documented("Every element"), std::back_inserter(keys));
    const bool is_box = name != "repeat" && name != "markdown" && name != "slot" && name != "page_break";
    if (is_box) std::ranges::copy(documented("Every box"), std::back_inserter(keys));
    EXPECT_THAT(element_keys(static_cast<ElementKind>(index)), testing::UnorderedElementsAreArray(keys))
        << name;
  }
  EXPECT_THAT(template_keys(), testing::UnorderedElementsAreArray(documented("The file")));
  EXPECT_THAT(function_names(), testing::UnorderedElementsAreArray(documented("Functions")));
}

TEST(Template, CannotBuildAValueLargerThanMemory) {
  std::string body = "values:\n  v0: word\n";
  for (int level = 1; level < 40; ++level)
    body += fmt::format("  v{0}: '{{v{1}}}{{v{1}}}'\n", level, level - 1);
  EXPECT_THAT(lay(body + "shape: {fill: '{v39}'}").problems, HasSubstr("past the limit of 1000000 items"));
}

TEST(Template, RefusesWhatWouldVanishOrAlwaysHold) {
  EXPECT_THAT(lay("text: {value: x, if: '{0} and {0}'}").problems, HasSubstr("one pair of braces"));
  const std::string components =
      "components: {one: {text: a}, many: {repeat: {each: '[1]', items: [text: a]}}}\n";
  EXPECT_THAT(lay(components + "use: {component: one, items: [text: b]}").problems, HasSubstr("has no slot"));
  EXPECT_THAT(lay(components + "use: {component: many, fill: ink}").problems, HasSubstr("is not one box"));
}

TEST(Template, AUnitSurvivesOnEitherSide) {
  EXPECT_THAT(lay("text: '{2 + percent(6)} {max(0, percent(6))}'").words(), ElementsAre("8% 6%"));
}

}  // namespace
}  // namespace hustings::test
