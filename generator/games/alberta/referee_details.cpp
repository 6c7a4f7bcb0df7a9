#include "generator/games/alberta/referee_details.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/games/alberta/referee_specs.hpp"

namespace hustings::alberta {
namespace {

constexpr auto kDetailQuestions = SmallSet<Question>::first(kActionsWithDetails.size());

std::size_t place(Question question) { return static_cast<std::size_t>(question); }

const char* key_for(Question question) {
  if (question == Question::ad_spend) return "spend";
  return question == Question::prayer ? "for" : "at";
}

/// A row has no second answer to fall back on, so it cannot give one that is sometimes illegal.
int read_answer(const Node& node, const Names& answers) {
  Names offered = answers;
  std::erase(offered, "");
  std::erase(offered, "all-but-one");
  const std::string& name = offered[node.as_choice(offered, "answer for a row")];
  return static_cast<int>(std::ranges::find(answers, name) - answers.begin());
}

}  // namespace

Value RowDetails::printed(Question question, std::optional<int> answer) const {
  const std::string id =
      answer ? table_spec(question, data_.board).answers[static_cast<std::size_t>(*answer)] : "";
  return Record{{"table", table_ids()[place(question)]},
                {"code", code_of(question)},
                {"id", answer ? Value(id) : Value()},
                {"text", answer ? word_answer(catalogue_, question, id) : Value()}};
}

Record RowDetails::read(const Fields& row, Party party, Action action,
                        const std::vector<DecisionTable>& tables) {
  Details own;
  List details;
  Names unused = keys();
  for (const Question question : kDetailQuestions) {
    if (kActionsWithDetails[place(question)] != action) continue;
    std::erase(unused, key_for(question));
    if (const Node* given = row.find(key_for(question)))
      own[question] = read_answer(*given, table_spec(question, data_.board).answers);
    std::optional<int> answer = own[question];
    const DecisionTable& shared = tables.at(place(question));
    if (!answer) left_to_tables_.add(question);
    if (!answer && shared.size() == 1) answer = shared.front().answers.front();
    if (answer) given_[question].add(*answer);
    details.push_back(printed(question, answer));
  }
  for (const std::string& key : unused) {
    if (const Node* given = row.find(key)) {
      fail(given->key_where, fmt::format("'{}' does not go with '{}'", key, kActionIds[action]),
           "'at' is for dogwhistle, advertise and oppo, 'spend' for advertise, and 'for' for pray");
    }
  }
  by_party_[party].push_back(own);
  return {{"details", details}, {"in_line", own != Details()}};
}

bool RowDetails::needs_table(Question question) const {
  return !kDetailQuestions.has(question) || left_to_tables_.has(question);
}

Record RowDetails::terms_in_use(const std::vector<DecisionTable>& tables,
                                const std::vector<Aim>& ties) const {
  SmallSet<std::size_t> tested;
  std::map<std::string, bool> answered;
  for (std::size_t table = 0; table < tables.size(); ++table) {
    const auto question = static_cast<Question>(std::min(table, place(Question::action)));
    Answers given = kDetailQuestions.has(question) ? given_[question] : Answers();
    for (const DecisionRow& row : needs_table(question) ? tables[table] : DecisionTable()) {
      for (const FactTest& test : row.tests) tested.add(test.fact);
      for (const int answer : row.answers) given.add(answer);
    }
    int answer = 0;
    for (const std::string& id : table_spec(question, data_.board).answers) {
      if (!id.empty()) answered[group_of_answers(question) + "-" + id] |= given.has(answer);
      ++answer;
    }
  }
  for (const Aim measure : ties) answered["aim-" + aim_ids()[static_cast<std::size_t>(measure)]] = true;
  Record terms;
  for (const FactSpec& fact : fact_specs(data_)) terms.emplace_back(fact.id, tested.has(terms.size()));
  terms.insert(terms.end(), answered.begin(), answered.end());
  return terms;
}

}  // namespace hustings::alberta
