// The targets, sums and prayers that the rows of a party's table give in line.

#pragma once

#include "engine/alberta/referee.hpp"
#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {

class RowDetails {
 public:
  RowDetails(const Catalogue& catalogue, const Data& data) : catalogue_(catalogue), data_(data) {}

  static Names keys() { return {"at", "spend", "for"}; }

  /// Reads the next row of a party, and gives its printed `details`. `tables` start with the shared ones.
  Record read(const Fields& row, Party party, Action action, const std::vector<DecisionTable>& tables);

  const PerParty<std::vector<Details>>& by_party() const { return by_party_; }
  /// Whether any bot can be sent to this shared table.
  bool needs_table(Question question) const;
  /// For each test and each answer, whether a sheet with these tables has to explain it.
  Record terms_in_use(const std::vector<DecisionTable>& tables, const std::vector<Aim>& ties) const;

 private:
  Value printed(Question question, std::optional<int> answer) const;

  const Catalogue& catalogue_;
  const Data& data_;
  PerParty<std::vector<Details>> by_party_;
  SmallSet<Question> left_to_tables_;
  EnumArray<Question, Answers, kActionsWithDetails.size()> given_;
};

}  // namespace hustings::alberta
