#include "generator/rules/referee_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/rules/die_table.hpp"

namespace hustings {
namespace {

int read_answer(const Node& node, const TableSpec& spec) {
  Names offered = spec.answers;
  std::erase(offered, "");
  const std::string& name = offered[node.as_choice(offered, "answer")];
  return static_cast<int>(std::ranges::find(spec.answers, name) - spec.answers.begin());
}

}  // namespace

RefereeSheet::RefereeSheet(const GameFiles& files, const Fields& fields, std::vector<FactSpec> facts)
    : facts_(std::move(facts)) {
  files.diagnostics.attempt([&] { read_simulation(fields["simulation"], files.diagnostics); });
}

FactTest RefereeSheet::read_test(const Node& node, const TableSpec& spec, const GameFiles& files,
                                 List& printed) const {
  Names known;
  for (const std::size_t fact : spec.facts) known.push_back(facts_[fact].id);
  FactTest test{spec.facts[node.key_node().as_choice(known, "test for this table")], {}};
  const FactSpec& fact = facts_[test.fact];
  const auto print = [&](const char* form, Record arguments) {
    printed.push_back(
        files.catalogue.phrase(fmt::format("referee.if.{}.{}", fact.id, form), std::move(arguments)));
  };
  if (fact.kind == FactSpec::Kind::flag) {
    const int wanted = node.as_bool() ? 1 : 0;
    test.passing = {{wanted, wanted}};
    print(wanted == 1 ? "yes" : "no", {});
  } else if (fact.kind == FactSpec::Kind::choice) {
    List named;
    for (const Node& name : node.as_one_or_more()) {
      const auto value = static_cast<int>(name.as_choice(fact.choices, fact.id));
      test.passing.push_back({value, value});
      named.push_back(fact.show(value));
    }
    if (named.empty()) fail(node.where, "this test names nothing");
    print("among", {{"named", named}});
  } else {
    const Fields bounds(node, {"least", "most"}, files.diagnostics);
    if (node.items.empty()) fail(node.where, "this test needs 'least' or 'most'");
    Interval& passing = test.passing.emplace_back(Interval{0, kLargestFact});
    for (const auto& [form, bound] : {std::pair("least", &passing.least), std::pair("most", &passing.most)}) {
      if (bounds.find(form) == nullptr) continue;
      *bound = bounds[form].as_int(passing.least, kLargestFact);
      print(form, {{"amount", fact.show(*bound)}});
    }
  }
  return test;
}

Value RefereeSheet::read_row(const Node& node, const TableSpec& spec, const GameFiles& files) {
  Names keys{"if", "do", "roll"};
  keys.insert(keys.end(), spec.more_keys.begin(), spec.more_keys.end());
  const Fields fields(node, keys, files.diagnostics);
  DecisionRow row;
  List tests;
  if (const Node* given = fields.find("if")) {
    for (const Node& test : given->as_map()) row.tests.push_back(read_test(test, spec, files, tests));
  }
  if (const Node* roll = fields.find("roll")) {
    if (fields.find("do") != nullptr) fail(roll->key_where, "a row has 'do' or 'roll', not both");
    if (!spec.may_roll)
      fail(roll->key_where, "this table cannot roll",
           "a turn has one decision roll at most, and a tie may need it");
    std::ranges::transform(read_faces(*roll), row.answers.begin(),
                           [&](std::uint8_t entry) { return read_answer(roll->items[entry], spec); });
  } else {
    row.answers.fill(read_answer(fields["do"], spec));
  }
  const Record more = spec.read_more ? spec.read_more(fields, row) : Record();
  tables_.back().push_back(row);
  const auto answer = [&](Die face) {
    const std::string& id = spec.answers[static_cast<std::size_t>(row.answer(face))];
    return std::pair(id, spec.word_answer(id));
  };
  Record printed =
      *printed_row(spec.code, static_cast<int>(tables_.back().size()), tests, answer).as<Record>();
  printed.insert(printed.end(), more.begin(), more.end());
  return printed;
}

std::string RefereeSheet::describe(const Coverage::Gap& gap, const TableSpec& spec) const {
  Names parts;
  for (const auto& [index, value] : gap.facts) {
    const FactSpec& fact = facts_[index];
    const Value shown = fact.kind == FactSpec::Kind::flag ? Value(value != 0) : Value(value);
    parts.push_back(fmt::format(
        "{} is {}", fact.id,
        fact.choices.empty() ? shown.as_name({}) : fact.choices[static_cast<std::size_t>(value)]));
  }
  Names legal;
  for (const int answer : gap.legal) legal.push_back(spec.answers[static_cast<std::size_t>(answer)]);
  parts.push_back("the choice is " + either(legal));
  return fmt::format("{}", fmt::join(parts, ", and "));
}

void RefereeSheet::prove(const Node& rows, const TableSpec& spec, Diagnostics& diagnostics) {
  Coverage coverage;
  for (const TableSpec::Cases& cases : spec.cases) {
    std::vector<Interval> ranges(facts_.size());
    std::ranges::transform(facts_, ranges.begin(), &FactSpec::range);
    for (const auto& [fact, range] : cases.known) ranges[fact] = range;
    coverage.add(tables_.back(), ranges, cases.offers);
  }
  cases_ += coverage.cases * Die::kSides;
  if (coverage.cases > Coverage::kMaxCases) {
    fail(rows.key_where, fmt::format("this table tells apart more than the limit of {} cases",
                                     with_commas(Coverage::kMaxCases)));
  }
  if (coverage.gap) {
    fail(rows.key_where, "no row answers when " + describe(*coverage.gap, spec),
         "end the table with rows that have no 'if'");
  }
  for (std::size_t row = 0; row < coverage.reached.size(); ++row) {
    if (!coverage.reached[row])
      diagnostics.warn(rows.items[row].where, "no case reaches this row",
                       "its tests cannot pass, or the rows above it always answer first");
  }
}

Value RefereeSheet::read_table(const GameFiles& files, const Node& rows, const TableSpec& spec) {
  tables_.emplace_back();
  const auto read = [&](const Node& row, Diagnostics& own) {
    return read_row(row, spec, {files.folder, files.rules, files.find, files.catalogue, own});
  };
  return add_table(rows, read, [&](Diagnostics& own) { prove(rows, spec, own); });
}

Finding RefereeSheet::proof() const {
  Finding finding =
      Finding::from(kCheck,
                    fmt::format("the {} tables give one legal answer in each of {} cases, die faces counted",
                                tables_.size(), with_commas(cases_)),
                    problems());
  finding.figures = {{"tables", static_cast<int>(tables_.size())}, {"cases", cases_}};
  return finding;
}

void read_levels(const Node& levels, const Names& keys, Diagnostics& diagnostics,
                 const std::function<void(Level, const Fields&)>& read) {
  const Fields fields(levels, {"easy", "hard"}, diagnostics, "level");
  for (const Level level : {Level::easy, Level::hard})
    read(level, Fields(fields[id_of(level)], keys, diagnostics));
}

Value sheet_values(const RefereeSheet& sheet, Record printed, std::function<Value(Diagnostics&)> example,
                   std::function<Value()> levels) {
  printed.emplace_back("levels", Value::deferred(std::move(levels)));
  printed.emplace_back("example", Value::deferred([play = std::move(example)] {
                         Diagnostics problems;
                         Value turn;
                         problems.attempt([&] { turn = play(problems); });
                         // Nobody else would show a warning, and the example is printed.
                         Diagnostics faults;
                         for (const Diagnostic& each : problems.all())
                           faults.error(each.where, each.message, each.hint);
                         if (faults.errors() > 0) throw Error(faults);
                         return turn;
                       }));
  return Value::deferred([&sheet, all = Value(std::move(printed))] {
    sheet.require_sound();
    return all;
  });
}

}  // namespace hustings
