#include "generator/rules/decision_table_space.hpp"

#include <algorithm>

namespace hustings {

using Kind = FactSpec::Kind;

std::vector<learning::TableShape> DecisionTableSpecs::shapes() const {
  std::vector<learning::TableShape> shapes;
  for (const TableSpec& table : tables_) {
    learning::TableShape& shape = shapes.emplace_back();
    for (const std::size_t fact : table.facts)
      shape.facts.push_back(facts_[fact].kind == Kind::amount ? learning::Scale::amount
                                                              : learning::Scale::name);
    shape.efforts.resize(table.answers.size());
    for (const TableSpec::Cases& cases : table.cases) {
      for (const Answers legal : cases.offers) {
        std::vector<std::size_t>& offer = shape.offers.emplace_back();
        for (const int answer : legal) offer.push_back(static_cast<std::size_t>(answer));
      }
    }
  }
  return shapes;
}

learning::Situation DecisionTableSpecs::situation(std::size_t table, std::span<const int> facts,
                                                  Answers legal,
                                                  const std::function<int(int)>& choice_for) const {
  learning::Situation situation;
  for (const std::size_t fact : tables_[table].facts)
    situation.facts.push_back(static_cast<float>(std::min(facts[fact], kLargestFact)));
  situation.choices.resize(tables_[table].answers.size());
  for (const int answer : legal) situation.choices[static_cast<std::size_t>(answer)] = choice_for(answer);
  return situation;
}

std::vector<DecisionTable> DecisionTableSpecs::tables_of(const learning::Sheet& sheet) const {
  const auto as_fact = [](float bound) {
    return static_cast<int>(std::clamp<float>(bound, 0, kLargestFact));
  };
  std::vector<DecisionTable> tables(sheet.size());
  for (std::size_t table = 0; table < sheet.size(); ++table) {
    for (const learning::Row& learned : sheet[table]) {
      DecisionRow& row = tables[table].emplace_back();
      row.answers.fill(static_cast<int>(learned.answer));
      for (const learning::Test& test : learned.tests)
        row.tests.push_back({tables_[table].facts[test.fact], {{as_fact(test.least), as_fact(test.most)}}});
    }
  }
  return tables;
}

Node DecisionTableSpecs::rows(std::size_t table, const learning::Table& learned) const {
  const auto written = [&](const learning::Test& test) {
    const FactSpec& fact = facts_[tables_[table].facts[test.fact]];
    if (fact.kind == Kind::amount) return bound_node(test, fact.id);
    if (fact.kind == Kind::flag) return scalar_node(test.least > 0 ? "true" : "false", fact.id);
    return scalar_node(fact.choices[static_cast<std::size_t>(test.least)], fact.id);
  };
  Node rows = list_node({});
  for (const learning::Row& row : learned) {
    std::vector<Node> tests;
    std::ranges::transform(row.tests, std::back_inserter(tests), written);
    rows.items.push_back(row_node(std::move(tests), scalar_node(tables_[table].answers[row.answer])));
  }
  return rows;
}

}  // namespace hustings
