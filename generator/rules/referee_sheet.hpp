// Reading, proving and printing a referee's tables.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generator/rules/printed_sheet.hpp"

namespace hustings {

/// Something that a game's rows may ask about.
struct FactSpec {
  enum class Kind : std::uint8_t { flag, amount, choice };

  std::string id;
  Kind kind = Kind::flag;
  Interval range{0, 1};
  std::function<Value(int)> show = [](int plain) { return plain; };  ///< A value as the sheet prints it.
  Names choices{};
};

/// What one table may ask and answer, and the cases that it must settle.
struct TableSpec {
  struct Cases {
    std::vector<Answers> offers;
    std::vector<std::pair<std::size_t, Interval>> known{};  ///< Facts whose range is narrower here.
  };

  Value code;  ///< What its rows' labels start with.
  std::vector<std::size_t> facts;
  Names answers;  ///< By value. One that this table never gives is empty.
  std::function<Value(const std::string&)> word_answer;
  std::vector<Cases> cases;
  bool may_roll = false;
  Names more_keys{};  ///< That a row may have.
  /// Reads those, and gives what they add to the printed row.
  std::function<Record(const Fields&, const DecisionRow&)> read_more{};
};

/// Reads the tables of a referee.yaml, each into the rows that the engine plays and the rows that are
/// printed, and proves that every case has an answer.
class RefereeSheet : public PrintedSheet {
 public:
  /// Reads `simulation`, of the file's `fields`.
  RefereeSheet(const GameFiles& files, const Fields& fields, std::vector<FactSpec> facts);

  /// Adds the next table, and returns its printed rows.
  Value read_table(const GameFiles& files, const Node& rows, const TableSpec& spec);

  const std::vector<DecisionTable>& tables() const { return tables_; }
  Finding proof() const;

 private:
  FactTest read_test(const Node& node, const TableSpec& spec, const GameFiles& files, List& printed) const;
  Value read_row(const Node& node, const TableSpec& spec, const GameFiles& files);
  void prove(const Node& rows, const TableSpec& spec, Diagnostics& diagnostics);
  std::string describe(const Coverage::Gap& gap, const TableSpec& spec) const;

  std::vector<FactSpec> facts_;
  std::vector<DecisionTable> tables_;
  std::int64_t cases_ = 0;
};

/// Calls `read` for each level that has an entry. `standard` has none, so that it cannot have a handicap.
void read_levels(const Node& levels, const Names& keys, Diagnostics& diagnostics,
                 const std::function<void(Level, const Fields&)>& read);

/// The value `referee`: `printed`, and the results of `example` and `levels`, each worked out when it is
/// named.
Value sheet_values(const RefereeSheet& sheet, Record printed, std::function<Value(Diagnostics&)> example,
                   std::function<Value()> levels);

}  // namespace hustings
