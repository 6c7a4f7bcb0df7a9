// The sheets that can be learned for a game whose tables are `DecisionTable`s.

#pragma once

#include "generator/rules/referee_sheet.hpp"
#include "generator/rules/sheet_space.hpp"

namespace hustings {

/// Translates between the learner's tables and those of a game.
class DecisionTableSpecs {
 public:
  /// Only the tables' facts, answers and cases are used.
  DecisionTableSpecs(std::vector<FactSpec> facts, std::vector<TableSpec> tables)
      : facts_(std::move(facts)), tables_(std::move(tables)) {}

  std::vector<learning::TableShape> shapes() const;
  /// `facts` are all the game's, and `choice_for` is the move that a legal answer makes.
  learning::Situation situation(std::size_t table, std::span<const int> facts, Answers legal,
                                const std::function<int(int answer)>& choice_for) const;
  std::vector<DecisionTable> tables_of(const learning::Sheet& sheet) const;
  Node rows(std::size_t table, const learning::Table& learned) const;

 private:
  std::vector<FactSpec> facts_;
  std::vector<TableSpec> tables_;
};

template <Game G>
class DecisionTableSpace : public SheetSpace<G> {
 public:
  explicit DecisionTableSpace(DecisionTableSpecs specs) : specs_(std::move(specs)) {}

  std::vector<learning::TableShape> shapes() const final { return specs_.shapes(); }
  Node rows(std::size_t table, const learning::Table& learned) const final {
    return specs_.rows(table, learned);
  }

 protected:
  const DecisionTableSpecs& specs() const { return specs_; }

 private:
  DecisionTableSpecs specs_;
};

}  // namespace hustings
