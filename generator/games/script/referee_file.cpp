#include "generator/games/script/referee_file.hpp"

#include <fmt/format.h>

#include "generator/rules/die_table.hpp"

namespace hustings::script {
namespace {

/// A, B, ... Z, AA, AB and so on.
std::string code_of(std::size_t table) {
  constexpr std::size_t kLetters = 26;
  return (table < kLetters ? "" : code_of(table / kLetters - 1)) + static_cast<char>('A' + table % kLetters);
}

class TableReader {
 public:
  TableReader(const Data& data, RefereeFile& file, QuestionTable& table, std::string code)
      : data_(data), words_(data.words), file_(file), table_(table), code_(std::move(code)) {}

  Value read_row(const Node& node, Diagnostics& diagnostics) {
    const Fields fields(node, {"if", "do", "roll"}, diagnostics);
    Row row;
    List tests;
    if (const Node* given = fields.find("if")) {
      for (const Node& test : given->as_map())
        row.tests.push_back(read_test(test, fact_of_bot(test.key_node()), tests, diagnostics));
    }
    const Node* roll = fields.find("roll");
    if (roll != nullptr && fields.find("do") != nullptr)
      fail(roll->key_where, "a row has 'do' or 'roll', not both");
    if (roll != nullptr) row.faces = read_faces(*roll);
    std::vector<std::pair<std::string, Value>> answers;
    for (const Node& answer : roll == nullptr ? std::span(&fields["do"], 1) : roll->as_map()) {
      const Value text = read_pick(answer, row.picks.emplace_back(), roll == nullptr, tests, diagnostics);
      answers.emplace_back(answer.is_scalar() ? answer.text : fmt::format("pick {}", answers.size() + 1),
                           text);
    }
    Value printed = printed_row(code_, static_cast<int>(table_.rows.size()) + 1, tests, [&](Die face) {
      return answers[row.faces[static_cast<std::size_t>(face.pips() - 1)]];
    });
    if (!printed.member("rolls", {}).is_true()) {
      row.picks.resize(1);
      row.faces = {};
    }
    table_.rows.push_back(std::move(row));
    return printed;
  }

 private:
  const Function* fact_named(const std::string& name) const {
    const auto found = std::ranges::find(data_.definitions.facts, name, &Function::name);
    return found == data_.definitions.facts.end() ? nullptr : &*found;
  }

  Measure measure_of(const Function& fact, Measure::Kind kind) const {
    return {kind, fact.name, static_cast<std::size_t>(&fact - data_.definitions.facts.data())};
  }

  Names fact_names() const {
    Names names;
    for (const Function& fact : data_.definitions.facts) names.push_back(as_told(fact.name));
    return names;
  }

  Measure fact_of_bot(const Node& name) const {
    const Function* fact = fact_named(name.as_text());
    if (fact == nullptr) {
      fail(name.where, fmt::format("unknown fact '{}'", name.text),
           fact_names().empty() ? "define it in the script's 'facts'" : suggest(name.text, fact_names()));
    }
    if (fact->parameters > 2)
      fail(name.where, fmt::format("'{}' is a fact about an option", name.text),
           "test it under 'where', inside 'do'");
    return measure_of(*fact, Measure::Kind::fact_of_bot);
  }

  Measure measure_of_option(const Node& name) const {
    if (const Function* fact = fact_named(name.as_text()))
      return measure_of(*fact,
                        fact->parameters > 2 ? Measure::Kind::fact_of_option : Measure::Kind::fact_of_rival);
    if (name.text == kOption) return {Measure::Kind::option, kOption};
    Measure measure = measure_of_column(name.text, data_.program());
    Names known = fact_names();
    known.emplace_back(kOption);
    for (const Deck& deck : data_.program().decks)
      known.insert(known.end(), deck.columns.begin(), deck.columns.end());
    if (measure.cells.empty())
      fail(name.where, fmt::format("'{}' is no fact, and no column of a deck", name.text),
           suggest(name.text, known));
    return measure;
  }

  /// The kit's own words for this measure, or else the bundled ones round its name.
  Value worded(const std::string& own, const std::string& usual, const Measure& measure,
               Record arguments = {}) const {
    arguments.emplace_back("fact", words_.label("facts", measure.name));
    const Value given = words_.find(own, arguments);
    const char* group =
        measure.kind == Measure::Kind::option ? "referee-sheet.option." : "referee-sheet.fact.";
    return given.is_none() ? words_.require(group + usual, arguments) : given;
  }

  Test read_test(const Node& node, Measure measure, List& printed, Diagnostics& diagnostics) {
    Test test{std::move(measure)};
    const auto print = [&](const std::string& form, Record arguments) {
      printed.push_back(worded(fmt::format("referee.if.{}.{}", test.measure.name, form), form, test.measure,
                               std::move(arguments)));
    };
    if (node.is_map()) {
      const Fields bounds(node, {"least", "most"}, diagnostics);
      if (node.items.empty()) fail(node.where, "this test needs 'least' or 'most'");
      if (const Node* least = bounds.find("least")) test.least = bound_of(*least, -kLargestExact);
      if (const Node* most = bounds.find("most"))
        test.most = bound_of(*most, test.least.value_or(-kLargestExact));
      if (test.least) print("least", {{"amount", *test.least}});
      if (test.most) print("most", {{"amount", *test.most}});
      return test;
    }
    List named;
    for (const Node& each : node.as_one_or_more()) {
      static_cast<void>(each.as_text());
      test.among.push_back(text_of(datum_of(each)));
      named.push_back(name_in(test.measure, datum_of(each)));
      if (test.measure.kind == Measure::Kind::option)
        file_.named.push_back({table_.question, test.among.back(), each.where});
    }
    if (named.empty()) fail(node.where, "this test names nothing");
    if (const bool* flag = named.front().as<bool>(); flag != nullptr && named.size() == 1) {
      print(*flag ? "yes" : "no", {});
    } else {
      print("among", {{"named", named}});
    }
    return test;
  }

  /// A number, or the name of one in rules.yaml, so that it need not be written twice.
  double bound_of(const Node& node, double least) const {
    if (decimal_number(node.as_text())) return node.as_number(least);
    Names paths;
    for (const RuleNumber& rule : data_.texts.numbers) paths.push_back(rule.path);
    return data_.texts.numbers[node.as_choice(paths, "rule number")].number.amount;
  }

  /// A column's value is printed as the cards print it, which may be translated.
  Value name_in(const Measure& measure, const Datum& value) const {
    const auto* text = std::get_if<std::string>(&value);
    for (const auto& [id, cell] : measure.cells) {
      const Value* card = words_.card(id);
      const Value* field = card == nullptr ? nullptr : find_field(*card->as<Record>(), measure.name);
      if (text != nullptr && cell == value && field != nullptr && measure.name != "id") return *field;
    }
    return words_.value(value);
  }

  Value read_named(const Node& node, Pick& pick) {
    if (node.text == kAny && !node.quoted) {
      file_.can_tie = true;
      return words_.require("referee-sheet.pick.any");
    }
    const std::string option = text_of(datum_of(node));
    pick.tests.push_back({.measure = {Measure::Kind::option, kOption}, .among = {option}});
    file_.named.push_back({table_.question, option, node.where});
    const Value own = words_.find("referee.do." + option);
    return own.is_none() ? words_.option(option) : own;
  }

  /// A row needs an option that passes the pick's tests, so they are printed among `tests_of_row` too.
  Value read_pick(const Node& node, Pick& pick, bool is_alone, List& tests_of_row, Diagnostics& diagnostics) {
    if (node.is_scalar()) return read_named(node, pick);
    if (!node.is_map() || node.items.empty())
      fail(node.where, "expected an option, 'any', or a way to pick one", "such as {most: cost}");
    static_cast<void>(Fields(node, {"where", "most", "least"}, diagnostics));
    file_.can_tie = true;
    List tests;
    Value text;
    for (const Node& part : node.items) {
      for (const Node& test : part.key == "where" ? part.as_map() : std::span<const Node>())
        pick.tests.push_back(read_test(test, measure_of_option(test.key_node()), tests, diagnostics));
      for (const Node& name :
           part.key == "most" || part.key == "least" ? part.as_one_or_more() : std::span<const Node>()) {
        const Measure& measure =
            pick.preferences.emplace_back(Preference{measure_of_option(name), part.key == "most"}).measure;
        const Value best =
            worded(fmt::format("referee.{}.{}", part.key, measure.name), "with-" + part.key, measure);
        text = text.is_none() ? best
                              : words_.require("referee-sheet.pick.then", {{"first", text}, {"next", best}});
      }
    }
    if (!tests.empty())
      tests_of_row.push_back(words_.require("referee-sheet.pick.exists", {{"tests", tests}}));
    if (is_alone && !tests.empty()) {
      return words_.require(text.is_none() ? "referee-sheet.pick.that" : "referee-sheet.pick.best-of-those",
                            {{"best", text}});
    }
    if (text.is_none())
      return words_.require(tests.empty() ? "referee-sheet.pick.any" : "referee-sheet.pick.where",
                            {{"tests", tests}});
    return tests.empty()
               ? text
               : words_.require("referee-sheet.pick.best-where", {{"best", text}, {"tests", tests}});
  }

  const Data& data_;
  const Words& words_;
  RefereeFile& file_;
  QuestionTable& table_;
  std::string code_;
};

}  // namespace

Measure measure_of_column(const std::string& name, const Program& program) {
  Measure measure{Measure::Kind::column, name};
  for (const Deck& deck : program.decks) {
    const auto column =
        static_cast<std::size_t>(std::ranges::find(deck.columns, name) - deck.columns.begin());
    if (column == deck.columns.size()) continue;
    for (const Card& card : deck.cards) measure.cells.emplace(card.id, card.cells[column]);
  }
  return measure;
}

Tables tables_without_rows(const Program& program) {
  Tables tables;
  for (const Deck& deck : program.decks) {
    for (const Card& card : deck.cards)
      tables.places_of_cards.emplace(card.id, static_cast<int>(tables.places_of_cards.size()));
  }
  return tables;
}

RefereeFile read_referee_file(const Node& file, Data& data, Diagnostics& diagnostics) {
  const Fields fields(file, {"tables", "simulation"}, diagnostics);
  RefereeFile read;
  if (const Node* simulation = fields.find("simulation"))
    read.sheet.read_simulation(*simulation, diagnostics);
  Tables tables = tables_without_rows(data.program());
  data.tables_where = fields["tables"].key_where;
  for (const Node& rows : fields["tables"].as_map()) {
    const std::string code = code_of(tables.tables.size());
    TableReader reader(data, read, tables.tables.emplace_back(QuestionTable{rows.key}), code);
    data.table_places.emplace(rows.key, rows.key_where);
    const Value printed = read.sheet.add_table(
        rows, [&](const Node& row, Diagnostics& own) { return reader.read_row(row, own); });
    read.tables.emplace_back(Record{{"question", rows.key},
                                    {"title", data.words.label("questions", rows.key)},
                                    {"code", code},
                                    {"rows", printed}});
  }
  if (read.sheet.is_sound()) {
    data.tables = std::make_shared<const Tables>(std::move(tables));
    data.invariants.push_back(kRefereeTables);
  }
  return read;
}

}  // namespace hustings::script
