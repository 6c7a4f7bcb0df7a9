#include "generator/impose/grid.hpp"

#include <cstdlib>

namespace hustings {

std::vector<CardSheet> plan_grid(Size card, std::size_t count, Size sheet, bool with_backs) {
  const auto columns = static_cast<int>((printable(sheet).width + kSlack) / card.width);
  const auto rows = static_cast<int>((printable(sheet).height + kSlack) / card.height);
  const Rect block = centred({card.width * columns, card.height * rows}, sheet);
  std::vector<CardSheet> sheets;
  for (std::size_t next = 0; next < count && columns > 0 && rows > 0;) {
    CardSheet front{false, block, columns, rows, {}};
    CardSheet back{true, block, columns, rows, {}};
    for (int place = 0; place < columns * rows && next < count; ++place, ++next) {
      const auto [row, column] = std::div(place, columns);
      front.slots.push_back({next, block.origin + Point{card.width * column, card.height * row}});
      back.slots.push_back({next, block.origin + Point{card.width * (columns - 1 - column), card.height * row}});
    }
    sheets.push_back(std::move(front));
    if (with_backs) sheets.push_back(std::move(back));
  }
  return sheets;
}

}  // namespace hustings
