#include "generator/layout/flow.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hustings {
namespace {

/// The least that a column can hold: a line, a table's row, or a box that stays whole.
struct Slice {
  Frame frame;
  const Box* box = nullptr;
  Length space_before{};
  bool keep = false;  ///< Whether it stays with the next.
  bool wide = false;
  std::vector<Frame> header{};  ///< A table's, to repeat if this row starts a column.

  bool is_break() const { return box->kind == ElementKind::page_break; }
};

bool is_bare(const Box& box) {
  if (box.kind == ElementKind::text && box.text().along) return false;
  return !box.paint.any() && !box.place.width && !box.place.height && box.place.padding == Insets{} &&
         box.place.rotate == 0 && box.place.scale == 1 && !box.linking.any();
}

class Slicer {
 public:
  Slicer(Arranger& arranger, Length column, Size page) : arranger_(arranger), column_(column), page_(page) {}

  std::vector<Slice> slice(const Box& flow) {
    add_all(flow.items, flow.layout().row_gap.value_or(Length()), false);
    return std::move(slices_);
  }

 private:
  void add_all(const std::vector<Box>& boxes, Length gap, bool wide) {
    for (const Box& box : boxes) {
      space_ = std::max({space_, box.place.before, &box == boxes.data() ? Length() : gap});
      add(box, wide || box.place.wide);
      if (box.place.keep && !slices_.empty()) slices_.back().keep = true;
      space_ = std::max(space_, box.place.after);
    }
  }

  /// One that nearly fills a column splits too, since it could not follow its heading there.
  bool must_split(const Box& box, const Room& room) {
    constexpr double kTallest = 0.9;
    if (box.kind != ElementKind::column && box.kind != ElementKind::table) return false;
    if (box.layout().split != Split::if_too_tall) return box.layout().split == Split::always;
    return is_bare(box) && arranger_.arrange(box, room).size.height > page_.height * kTallest;
  }

  void add(const Box& box, bool wide) {
    const Room room{{wide ? page_.width : column_, kEndless}, true};
    const std::size_t first = slices_.size();
    const auto push = [&](Frame frame) -> Slice& {
      return slices_.emplace_back(Slice{std::move(frame), &box, std::exchange(space_, {}), false, wide});
    };
    const bool splits = must_split(box, room);
    if (splits && !is_bare(box))
      fail(box.where, "a box that splits cannot have paint, padding, a size or a link of its own");
    if (box.kind == ElementKind::page_break) {
      push({});
    } else if (box.kind == ElementKind::column && splits) {
      add_all(box.items, box.layout().gap, wide);
    } else if (box.kind == ElementKind::text && is_bare(box) && !box.place.keep) {
      for (TextBlock::Row& row : arranger_.lines(box, room.most.width)) {
        Slice& line = push(std::move(row.line.frame));
        line.space_before += row.space_before;
      }
      keep_ends(first, 1);
    } else if (box.kind == ElementKind::table && splits) {
      std::vector<Frame> header;
      for (const Frame& row : arranger_.rows(box, room)) {
        Slice& slice = push(row);
        if (std::cmp_less(header.size(), box.layout().header)) {
          header.push_back(row);
          header.back().origin.tag = make_tag({Tag::Kind::decoration});  // It is read once.
        } else {
          slice.header = header;
        }
      }
      keep_ends(first, header.size() + 1);
    } else {
      push(arranger_.arrange(box, room));
    }
  }

  /// Ties the first `leading` slices from `first` on to their successors, and the last two together.
  void keep_ends(std::size_t first, std::size_t leading) {
    for (std::size_t i = first; i + 1 < slices_.size(); ++i)
      slices_[i].keep = i < first + leading || i + 2 == slices_.size();
  }

  Arranger& arranger_;
  Length column_;
  Size page_;
  Length space_;
  std::vector<Slice> slices_;
};

class Paginator {
 public:
  Paginator(const Box& flow, Size page, Arranger& arranger)
      : flow_(flow),
        page_(page),
        arranger_(arranger),
        columns_(std::max<std::size_t>(flow.layout().columns.size(), 1)),
        room_{page.width - flow.place.padding.left - flow.place.padding.right,
              page.height - flow.place.padding.top - flow.place.padding.bottom},
        column_width_((room_.width + flow.layout().gap) / static_cast<double>(columns_) - flow.layout().gap),
        slices_(Slicer(arranger, column_width_, room_).slice(flow)) {}

  std::vector<Frame> run() {
    for (std::size_t at = 0; at < slices_.size();) {
      if (slices_[at].is_break()) {
        full_ = true;
        ++at;
      } else {
        at = pour_band(at);
      }
    }
    if (pages_.empty()) turn_page();
    return std::move(pages_);
  }

 private:
  using Ends = std::vector<std::size_t>;

  void turn_page() {
    if (pages_.size() == kMaxPages)
      fail(flow_.where, fmt::format("this flow is past the limit of {} pages", kMaxPages));
    pages_.push_back({page_});
    used_ = {};
    full_ = false;
  }

  Length height_at(std::size_t i, bool starts_column) const {
    Length above = starts_column ? Length() : slices_[i].space_before;
    for (const Frame& row : slices_[i].header) above += starts_column ? row.size.height : Length();
    return above + slices_[i].frame.size.height;
  }

  /// Where a column of this height that starts at `from` may end.
  std::size_t column_end(std::size_t from, std::size_t to, Length height, bool strict) const {
    std::size_t end = from;
    for (std::size_t i = from; i < to; ++i) {
      height -= height_at(i, i == from);
      if (height < -kSlack) break;
      if (!strict || !slices_[i].keep || i + 1 == to) end = i + 1;
    }
    return end;
  }

  Ends column_ends(std::size_t from, std::size_t to, std::size_t columns, Length height,
                   bool strict = true) const {
    Ends ends;
    while (ends.size() < columns) {
      from = column_end(from, to, height, strict);
      ends.push_back(from);
    }
    return ends;
  }

  Ends balanced(std::size_t from, std::size_t to, std::size_t columns, Length height) const {
    for (Length too_short; height - too_short > 0.5_pt;) {
      const Length middle = (too_short + height) / 2;
      if (column_ends(from, to, columns, middle).back() == to) {
        height = middle;
      } else {
        too_short = middle;
      }
    }
    return column_ends(from, to, columns, height);
  }

  /// A heading at the end of one band needs the start of the next on its page.
  Length reserve_after(std::size_t to) const {
    Length reserve;
    for (std::size_t i = to; i < slices_.size() && slices_[i - 1].keep && !slices_[i].is_break(); ++i)
      reserve += height_at(i, false);
    return reserve;
  }

  /// Pours as much as the page holds of a stretch of slices that are all wide or all narrow.
  std::size_t pour_band(std::size_t from) {
    if (full_) turn_page();
    std::size_t to = from;
    while (to < slices_.size() && !slices_[to].is_break() && slices_[to].wide == slices_[from].wide) ++to;
    const std::size_t columns = slices_[from].wide ? 1 : columns_;
    const bool fresh_page = used_ == Length();
    const Length top = fresh_page ? Length() : used_ + slices_[from].space_before;
    const Length height = room_.height - top;

    std::size_t limit = to;
    Ends ends = column_ends(from, to, columns, height - reserve_after(to));
    if (ends.back() == to) {
      ends = balanced(from, to, columns, height - reserve_after(to));
    } else {
      while (limit > from && slices_[limit - 1].keep) --limit;
      ends = column_ends(from, limit, columns, height);
    }
    if (ends.back() == from && fresh_page) ends = column_ends(from, to, columns, height, false);
    if (ends.back() == from && fresh_page) {
      arranger_.require_fit(*slices_[from].box, {{}, height_at(from, true)}, room_);
      ends = {from + 1};
    }
    for (std::size_t column = 0; column < ends.size(); ++column) {
      fill_column(column == 0 ? from : ends[column - 1], ends[column],
                  {(column_width_ + flow_.layout().gap) *
                       static_cast<double>(flow_.style.mirrored ? ends.size() - 1 - column : column),
                   top});
    }
    full_ = ends.back() < to;
    return ends.back();
  }

  void fill_column(std::size_t from, std::size_t to, Point at) {
    const auto put = [&](Frame frame) {
      const Length height = frame.size.height;
      pages_.back().place(std::move(frame), at + Point{flow_.place.padding.left, flow_.place.padding.top});
      at.y += height;
      used_ = std::max(used_, at.y);
    };
    for (std::size_t i = from; i < to; ++i) {
      if (i == from) std::ranges::for_each(slices_[i].header, put);
      if (i > from) at.y += slices_[i].space_before;
      put(std::move(slices_[i].frame));
    }
  }

  const Box& flow_;
  Size page_;
  Arranger& arranger_;
  std::size_t columns_;
  Size room_;
  Length column_width_;
  std::vector<Slice> slices_;
  std::vector<Frame> pages_;
  Length used_;
  bool full_ = true;
};

}  // namespace

std::vector<Frame> pour(const Box& flow, Size page, Arranger& arranger) {
  return Paginator(flow, page, arranger).run();
}

}  // namespace hustings
