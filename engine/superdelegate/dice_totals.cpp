#include "engine/superdelegate/dice_totals.hpp"

#include "engine/core/die.hpp"

namespace hustings::superdelegate {

std::vector<std::vector<double>> chances_of_totals(std::size_t most_dice) {
  constexpr std::size_t kSides = Die::kSides;
  std::vector<std::vector<double>> chances(most_dice + 1, std::vector<double>(most_dice * kSides + 1));
  chances[0][0] = 1;
  for (std::size_t dice = 1; dice <= most_dice; ++dice) {
    for (std::size_t before = 0; before <= (dice - 1) * kSides; ++before) {
      for (std::size_t face = 1; face <= kSides; ++face)
        chances[dice][before + face] += chances[dice - 1][before] / kSides;
    }
  }
  return chances;
}

}  // namespace hustings::superdelegate
