// A deck's counts and sums.

#pragma once

#include "generator/base/value.hpp"
#include "generator/kit/decks/table.hpp"

namespace hustings {

/// What templates and messages can name of these cards, which have each copy: `cards`, `designs`, and for
/// each column the count `by` each value and the `sum`.
Record totals_of(const List& cards, const std::vector<Column>& columns);

}  // namespace hustings
