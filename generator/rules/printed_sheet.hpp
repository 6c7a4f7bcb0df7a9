// What the commands need of any game's referee sheet.

#pragma once

#include <vector>

#include "engine/core/referee.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings {

/// The rows of a referee.yaml as they are printed. A table's problems stop only what needs the sheet, so that
/// a board or deck can be worked on first.
class PrintedSheet {
 public:
  static constexpr const char* kCheck = "referee-tables";
  static constexpr std::size_t kMostRows = 40;

  /// No game may be played from tables that are not.
  bool is_sound() const { return problems_.errors() == 0; }
  void require_sound() const;
  const std::vector<Diagnostic>& problems() const { return problems_.all(); }
  const List& rows(std::size_t table) const { return printed_[table]; }
  const Value& row(const Verdict& verdict) const { return printed_[verdict.table][verdict.row]; }
  /// The games that the printed win rates come from.
  Run run(const Workers& workers) const { return {games_, seed_, workers}; }

  /// Reads the key `simulation`.
  void read_simulation(const Node& simulation, Diagnostics& diagnostics);
  /// Adds the next table. `read_row` gives each printed row, and `finish` is called if all were read. Their
  /// problems are kept.
  Value add_table(const Node& rows, const std::function<Value(const Node&, Diagnostics&)>& read_row,
                  const std::function<void(Diagnostics&)>& finish = {});

 private:
  std::vector<List> printed_;
  Diagnostics problems_;
  std::int64_t games_ = 1000;
  std::uint64_t seed_ = 1;
};

/// A row's `answers` are its runs of faces with one answer. `answer(face)` gives the answer's id and text.
Value printed_row(const Value& code, int number, List tests,
                  const std::function<std::pair<std::string, Value>(Die)>& answer);

inline constexpr const char* kPrintedRates = "the referee sheet's win rates";

/// A share as the sheet prints it: a whole percentage.
Value whole_percent(std::int64_t hits, std::int64_t games);

}  // namespace hustings
