// The chance of each total of a handful of dice.

#pragma once

#include <cstddef>
#include <vector>

namespace hustings::superdelegate {

/// By number of dice, then total.
std::vector<std::vector<double>> chances_of_totals(std::size_t most_dice);

}  // namespace hustings::superdelegate
