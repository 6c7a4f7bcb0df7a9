// Fitting a sheet's tables to the cases.

#pragma once

#include "engine/core/parallel.hpp"
#include "engine/learning/cases.hpp"

namespace hustings::learning {

/// The shortest table that was found to answer every offer. It may be past the shape's limit.
Table plainest_table(const TableShape& shape);

/// One table's cases.
struct Evidence {
  Cases cases;
  double decisions_in_game = 0;  ///< How often a player meets that table.
};

/// Improves each table a row at a time, within its own limit of rows and `most_rows` in all. A new row must
/// do better than luck could. One that is there must only not do harm, unless `is_strict`: it has kept play
/// away from the cases that would show its worth.
Sheet fit(Sheet sheet, std::span<const TableShape> shapes, std::span<const Evidence> evidence,
          std::size_t most_rows, bool is_strict, const Workers& workers);

}  // namespace hustings::learning
