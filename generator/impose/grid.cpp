#include "generator/impose/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace hustings {

std::vector<CardSheet> plan_grid(Size card, std::size_t count, Size sheet, bool with_backs) {
  const auto columns = static_cast<int>((printable(sheet).width + kSlack) / card.width);
  const auto rows = static_cast<int>((printable(sheet).height + kSlack) / card.height);
  const Rect block = centred({card.width * columns, card.height * rows}, sheet);
  std::vector<CardSheet> sheets;
  for (std::size_t next = 0; next < count && columns > 0 && rows > 0;) {
    const int rows_used = std::min(rows, (static_cast<int>(count - next) + columns - 1) / columns);
    const Rect used{block.origin, {block.size.width, card.height * rows_used}};
    CardSheet front{false, used, columns, rows_used, {}};
    CardSheet back{true, used, columns, rows_used, {}};
    for (int place = 0; place < columns * rows && next < count; ++place, ++next) {
      const auto [row, column] = std::div(place, columns);
      front.slots.push_back({next, block.origin + Point{card.width * column, card.height * row}});
      back.slots.push_back(
          {next, block.origin + Point{card.width * (columns - 1 - column), card.height * row}});
    }
    sheets.push_back(std::move(front));
    if (with_backs) sheets.push_back(std::move(back));
  }
  return sheets;
}

}  // namespace hustings
