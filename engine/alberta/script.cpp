#include "engine/alberta/script.hpp"

#include <ranges>
#include <utility>

namespace hustings::alberta {

Script::Script(const std::vector<Card>& cards) {
  first_lines_.reserve(cards.size());
  for (const Card& card : cards) first_lines_.push_back(add(card.effect, kEnd));
}

int Script::add(const Effect& effect, int next) {
  for (const Step& step : std::views::reverse(effect)) {
    Line line{step.kind, step.amount, step.whom, step.condition, next, {}, {}};
    for (const Effect& branch : step.branches) {
      line.jumps.push_back(add(branch, next));
      line.prices.push_back(price_of(branch));
    }
    if (step.kind == Step::Kind::roll) {
      const std::vector<int> row_starts = std::exchange(line.jumps, {});
      for (const std::uint8_t row : step.rows) line.jumps.push_back(row_starts[row]);
    }
    next = static_cast<int>(lines_.size());
    lines_.push_back(std::move(line));
  }
  return next;
}

}  // namespace hustings::alberta
