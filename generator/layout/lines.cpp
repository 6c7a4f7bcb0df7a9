// Rows and columns. They are one algorithm, written for a column: a row is the same with its sizes turned.

#include <algorithm>

#include "generator/layout/arranger.hpp"

namespace hustings {

Frame Arranger::line_up(const Box& box, const Room& given) {
  const bool is_row = box.kind == ElementKind::row;
  const auto turn = [&](Size size) { return is_row ? size.turned() : size; };
  const Room room{turn(given.most), is_row ? given.fill_height : given.fill_width,
                  is_row ? given.fill_width : given.fill_height};
  const Align along = is_row ? box.align : box.valign;
  const Align across = is_row ? box.valign : box.align;
  const bool stretches = across == Align::usual || across == Align::stretch;
  const auto offer = [&](const Box& item, Size most, bool fill_across, bool fill_along) {
    Frame frame = arrange(
        item, {turn(most), is_row ? fill_along : fill_across, is_row ? fill_across : fill_along, given.most});
    return std::pair(turn(frame.size), std::move(frame));
  };
  // On an endless axis there is nothing left over to grow into.
  const auto grow_of = [&](const Box& item) { return room.most.height < kEndless / 2 ? item.grow : 0; };

  const std::size_t count = box.items.size();
  std::vector<std::pair<Size, Frame>> placed(count);
  Length used;
  double total_grow = 0;
  for (std::size_t i = 1; i < count; ++i) used += space_between(box.items[i - 1], box.items[i], box.gap);

  // Items of a set size go first, then those that take what they need, then those that share the rest.
  const auto stage_of = [&](const Box& item) {
    return (is_row ? item.width : item.height) ? 0 : (grow_of(item) > 0 ? 2 : 1);
  };
  Length breadth;
  for (const int stage : {0, 1, 2}) {
    const Length shared = std::max(room.most.height - used, Length());
    for (std::size_t i = 0; i < count; ++i) {
      const Box& item = box.items[i];
      if (stage == 0 && stage_of(item) == 2) total_grow += item.grow;
      if (stage_of(item) != stage) continue;
      const Length length =
          stage == 2 ? shared * (item.grow / total_grow) : std::max(room.most.height - used, Length());
      placed[i] = offer(item, {room.most.width, length}, stretches && room.fill_width, stage == 2);
      used += placed[i].first.height;
      breadth = std::max(breadth, placed[i].first.width);
    }
  }
  require_fit(box, turn({breadth, used}), given.most);

  const Size size = room.size_for({breadth, used});
  const Length spare = size.height - used;
  const Length spread =
      along == Align::spread && count > 1 ? spare / static_cast<double>(count - 1) : Length();
  Frame frame{turn(size)};
  Length at = offset_for(along, spare);
  for (std::size_t i = 0; i < count; ++i) {
    const Box& item = box.items[i];
    if (i > 0) at += space_between(box.items[i - 1], item, box.gap) + spread;
    if (stretches && placed[i].first.width + kSlack < size.width && !(is_row ? item.height : item.width)) {
      placed[i] = offer(item, {size.width, placed[i].first.height}, true, true);
    }
    const Length side = offset_for(across, size.width - placed[i].first.width);
    frame.place(std::move(placed[i].second), is_row ? Point{at, side} : Point{side, at});
    at += placed[i].first.height;
  }
  return frame;
}

}  // namespace hustings
