// Rows and columns. They are one algorithm, written for a column: a row is the same with its sizes turned.

#include <algorithm>

#include "generator/layout/arranger.hpp"

namespace hustings {
namespace {

class RowOrColumn {
 public:
  RowOrColumn(Arranger& arranger, const Box& box, const Room& room)
      : arranger_(arranger),
        box_(box),
        is_row_(box.kind == ElementKind::row),
        parent_(room.most),
        room_(turned(room)),
        along_(is_row_ ? box.align : box.valign),
        across_(is_row_ ? box.valign : box.align),
        frames_(box.items.size()) {}

  Frame run() {
    for (std::size_t i = 1; i < frames_.size(); ++i) needed_.height += space_before(i);
    for (const Stage stage : {Stage::set_size, Stage::natural, Stage::growing}) measure(stage);
    arranger_.require_fit(box_, turned(needed_), parent_);
    return place();
  }

 private:
  /// Items of a set size are measured first, then those that take what they need, then those that share the
  /// rest.
  enum class Stage : std::uint8_t { set_size, natural, growing };

  Size turned(Size size) const { return is_row_ ? size.turned() : size; }
  Room turned(const Room& room) const {
    return is_row_ ? Room{room.most.turned(), room.fill_height, room.fill_width} : room;
  }
  Length space_before(std::size_t i) const {
    return space_between(box_.items[i - 1], box_.items[i], box_.layout().gap);
  }
  Length left() const { return std::max(room_.most.height - needed_.height, Length()); }
  bool stretches() const { return across_ == Align::usual || across_ == Align::stretch; }

  Stage stage_of(const Box& item) const {
    if (is_row_ ? item.place.width : item.place.height) return Stage::set_size;
    // On an endless axis there is nothing left over to grow into.
    return item.place.grow > 0 && room_.most.height < kEndless / 2 ? Stage::growing : Stage::natural;
  }

  /// Lays an item out, and returns its size as a column sees it.
  Size offer(std::size_t i, const Room& room) {
    Room own = turned(room);
    own.parent = parent_;
    frames_[i] = arranger_.arrange(box_.items[i], own);
    return turned(frames_[i].size);
  }

  void measure(Stage stage) {
    const Length shared = left();
    double total_grow = 0;
    for (const Box& item : box_.items) total_grow += stage_of(item) == Stage::growing ? item.place.grow : 0;
    for (std::size_t i = 0; i < frames_.size(); ++i) {
      if (stage_of(box_.items[i]) != stage) continue;
      const Length length =
          stage == Stage::growing ? shared * (box_.items[i].place.grow / total_grow) : left();
      const Size size =
          offer(i, {{room_.most.width, length}, stretches() && room_.fill_width, stage == Stage::growing});
      needed_ = {std::max(needed_.width, size.width), needed_.height + size.height};
    }
  }

  Frame place() {
    const Size whole = room_.size_for(needed_);
    const Length spare = whole.height - needed_.height;
    const bool spreads = along_ == Align::spread && frames_.size() > 1;
    const Length spread = spreads ? spare / static_cast<double>(frames_.size() - 1) : Length();
    Frame frame{turned(whole)};
    Length at = offset_for(along_, spare);
    for (std::size_t i = 0; i < frames_.size(); ++i) {
      if (i > 0) at += space_before(i) + spread;
      Size size = turned(frames_[i].size);
      const bool has_own_breadth =
          (is_row_ ? box_.items[i].place.height : box_.items[i].place.width).has_value();
      if (stretches() && !has_own_breadth && size.width + kSlack < whole.width)
        size = offer(i, {{whole.width, size.height}, true, true});
      const Size corner = turned(Size{offset_for(across_, whole.width - size.width), at});
      const Length x =
          box_.style.mirrored ? frame.size.width - corner.width - frames_[i].size.width : corner.width;
      frame.place(std::move(frames_[i]), Point{x, corner.height});
      at += size.height;
    }
    return frame;
  }

  Arranger& arranger_;
  const Box& box_;
  bool is_row_;
  Size parent_;
  Room room_;
  Align along_;
  Align across_;
  std::vector<Frame> frames_;
  Size needed_;
};

}  // namespace

Frame Arranger::line_up(const Box& box, const Room& room) { return RowOrColumn(*this, box, room).run(); }

}  // namespace hustings
