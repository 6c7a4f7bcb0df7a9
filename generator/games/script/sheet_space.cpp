#include "generator/games/script/sheet_space.hpp"

#include <fmt/format.h>

#include <mutex>

#include "engine/script/solution.hpp"
#include "generator/games/script/faults.hpp"
#include "generator/games/script/possible_picks.hpp"
#include "generator/games/script/referee_file.hpp"

namespace hustings::script {
namespace {

/// The questions that came up with no row to answer them. Any thread may add one.
class Gaps {
 public:
  void add(const std::string& question) {
    const std::scoped_lock guard(lock_);
    questions_.insert(question);
  }
  std::set<std::string> questions() const {
    const std::scoped_lock guard(lock_);
    return questions_;
  }

 private:
  mutable std::mutex lock_;
  std::set<std::string> questions_;
};

/// Its facts are known not to look at what is hidden. Where no row answers, it takes `any`.
class LearnedPolicy final : public Policy<ScriptGame> {
 public:
  LearnedPolicy(const Data& data, Tables tables, std::shared_ptr<Gaps> gaps)
      : data_(data), tables_(std::move(tables)), gaps_(std::move(gaps)) {}

  int choose(const ScriptGame& game, const State& view, Prompt prompt, Random& /*random*/) const override {
    Machine& machine = game.machine(view);
    const Decision decision = decide_seeing_all(machine, tables_);
    if (decision.verdict) return decision.verdict->choice.value();
    if (machine.is_stopped()) fail_in_game(data_, game, view.answers, decision.fault);
    gaps_->add(machine.request().question);
    int first = 0;
    for (int choice = 1; choice < prompt.choices; ++choice) {
      if (tables_.comes_first(machine.option(choice), machine.option(first))) first = choice;
    }
    return first;
  }

 private:
  const Data& data_;
  Tables tables_;
  std::shared_ptr<Gaps> gaps_;
};

const Datum& name_tested(const learning::Test& test, const Readable& readable) {
  return readable.names[static_cast<std::size_t>(test.least)];
}

/// A bound is the decimal that the file will have.
Test test_of(const learning::Test& learned, const Readable& readable) {
  const auto as_written = [](float bound) { return decimal_number(fmt::format("{}", bound)); };
  Test test{readable.measure};
  if (readable.scale == learning::Scale::name) {
    test.among = {text_of(name_tested(learned, readable))};
  } else if (learned.least > -learning::kNoBound) {
    test.least = as_written(learned.least);
  } else {
    test.most = as_written(learned.most);
  }
  return test;
}

Pick pick_of(const PossiblePick& possible, const SurveyedQuestion& question) {
  Pick pick;
  if (possible.option)
    pick.tests = {{.measure = {Measure::Kind::option, kOption}, .among = {*possible.option}}};
  if (possible.where) pick.tests = {test_of(*possible.where, question.measures[possible.where->fact])};
  for (const auto& [measure, wants_most] : possible.preferences)
    pick.preferences.push_back({question.measures[measure].measure, wants_most});
  return pick;
}

/// It is quoted if it would be read as something else.
Node name_node(const std::string& text, std::string key = {}) {
  Node name = scalar_node(text, std::move(key));
  name.quoted = text == kAny || text_of(datum_of(name)) != text;
  return name;
}

Node test_node(const learning::Test& test, const Readable& readable) {
  if (readable.scale == learning::Scale::amount) return bound_node(test, readable.measure.name);
  return name_node(text_of(name_tested(test, readable)), readable.measure.name);
}

Node pick_node(const PossiblePick& pick, const SurveyedQuestion& question) {
  if (pick.option) return name_node(*pick.option);
  Node parts = map_node({});
  if (pick.where)
    parts.items.push_back(map_node({test_node(*pick.where, question.measures[pick.where->fact])}, "where"));
  for (const auto& [measure, wants_most] : pick.preferences) {
    const std::string key = wants_most ? "most" : "least";
    const Node name = scalar_node(question.measures[measure].measure.name, key);
    if (parts.find(key) == nullptr) {
      parts.items.push_back(name);
    } else {
      parts.items.back() = list_node({parts.items.back(), name}, key);
    }
  }
  return parts.items.empty() ? scalar_node(kAny) : parts;
}

class ScriptSpace final : public SheetSpace<ScriptGame> {
 public:
  ScriptSpace(const Data& data, std::vector<SurveyedQuestion> questions)
      : data_(data), questions_(std::move(questions)), order_(tables_without_rows(data.program())) {
    std::ranges::transform(questions_, std::back_inserter(picks_), possible_picks);
  }

  std::vector<learning::TableShape> shapes() const override {
    std::vector<learning::TableShape> shapes(questions_.size());
    for (std::size_t table = 0; table < shapes.size(); ++table) {
      const SurveyedQuestion& question = questions_[table];
      learning::TableShape& shape = shapes[table];
      std::ranges::transform(question.facts, std::back_inserter(shape.facts), &Readable::scale);
      std::vector<std::size_t>& always_legal = shape.offers.emplace_back();
      for (const PossiblePick& pick : picks_[table]) {
        if (pick.option ? question.always_offered.contains(*pick.option) : !pick.where)
          always_legal.push_back(shape.efforts.size());
        shape.efforts.push_back(pick.effort());
      }
    }
    return shapes;
  }

  std::optional<std::size_t> table_of(const ScriptGame& game, const State& state) const override {
    const auto question =
        std::ranges::find(questions_, game.machine(state).request().question, &SurveyedQuestion::id);
    if (question == questions_.end()) return std::nullopt;
    return static_cast<std::size_t>(question - questions_.begin());
  }

  std::optional<learning::Situation> situation(const ScriptGame& game, const State& state,
                                               Random& /*random*/) const override {
    const std::size_t table = table_of(game, state).value();
    const std::optional<Asking> asking = questions_[table].read(game, state, order_);
    if (!asking) return std::nullopt;
    learning::Situation situation{asking->facts};
    for (const PossiblePick& pick : picks_[table]) situation.choices.push_back(pick.choice_in(*asking));
    return situation;
  }

  std::unique_ptr<const Policy<ScriptGame>> policy(const learning::Sheet& sheet) const override {
    Tables tables = order_;
    for (std::size_t table = 0; table < sheet.size(); ++table) {
      const SurveyedQuestion& question = questions_[table];
      std::vector<Row>& rows = tables.tables.emplace_back(QuestionTable{question.id}).rows;
      for (const learning::Row& learned : sheet[table]) {
        Row& row = rows.emplace_back(Row{.picks = {pick_of(picks_[table][learned.answer], question)}});
        for (const learning::Test& test : learned.tests)
          row.tests.push_back(test_of(test, question.facts[test.fact]));
      }
    }
    return std::make_unique<LearnedPolicy>(data_, std::move(tables), gaps_);
  }

  std::unique_ptr<const Solution<ScriptGame>> solution(const ScriptGame& game,
                                                       const Workers& workers) const override {
    return solution_of(game, workers);
  }

  std::vector<Names> paths() const override {
    std::vector<Names> paths;
    paths.reserve(questions_.size());
    for (const SurveyedQuestion& question : questions_) paths.push_back({"tables", question.id});
    return paths;
  }

  Node rows(std::size_t table, const learning::Table& learned) const override {
    const SurveyedQuestion& question = questions_[table];
    Node rows = list_node({});
    for (const learning::Row& row : learned) {
      std::vector<Node> tests;
      tests.reserve(row.tests.size());
      for (const learning::Test& test : row.tests)
        tests.push_back(test_node(test, question.facts[test.fact]));
      rows.items.push_back(row_node(std::move(tests), pick_node(picks_[table][row.answer], question)));
    }
    return rows;
  }

  Node bare_file() const override { return map_node({}); }

  void complete(Node& file) const override {
    for (const std::string& question : gaps_->questions()) {
      Node& rows = node_at(file, {"tables", question});
      const bool is_learned = std::ranges::count(questions_, question, &SurveyedQuestion::id) > 0;
      rows.kind = Node::Kind::list;
      if (is_learned || rows.items.empty()) rows.items.push_back(row_node({}, scalar_node(kAny)));
    }
  }

 private:
  const Data& data_;
  std::vector<SurveyedQuestion> questions_;
  Tables order_;
  std::vector<std::vector<PossiblePick>> picks_;  // By question.
  std::shared_ptr<Gaps> gaps_ = std::make_shared<Gaps>();
};

}  // namespace

std::unique_ptr<const SheetSpace<ScriptGame>> sheet_space(const Data& data,
                                                          std::span<const int> player_counts,
                                                          const Run& survey) {
  require_state_in_position(data, player_counts.front());
  return std::make_unique<ScriptSpace>(data, survey_questions(data, player_counts, survey));
}

}  // namespace hustings::script
