// Grids and tables: cells in columns that line up.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "generator/layout/arranger.hpp"

namespace hustings {
namespace {

Length sum(std::span<const Length> lengths) {
  return std::accumulate(lengths.begin(), lengths.end(), Length());
}

std::size_t span_of(const Box& cell) { return static_cast<std::size_t>(cell.place.span); }

std::size_t columns_taken(std::span<const Box> cells) {
  std::size_t columns = 0;
  for (const Box& cell : cells) columns += span_of(cell);
  return columns;
}

/// With no `columns` given, each is as wide as its cells need.
std::vector<ColumnWidth> columns_of(const Box& box, const std::vector<std::span<const Box>>& rows) {
  std::size_t most = 0;
  for (const std::span<const Box> cells : rows) most = std::max(most, columns_taken(cells));
  if (box.layout().columns.empty()) return std::vector<ColumnWidth>(most);
  if (most > box.layout().columns.size()) {
    fail(box.where,
         fmt::format("a row has {} cells, and there are {} columns", most, box.layout().columns.size()));
  }
  return box.layout().columns;
}

/// Fits columns that are as wide as their cells into `room`: narrow ones keep their width, and wide ones
/// wrap.
void squeeze(std::vector<Length*> widths, Length room) {
  std::ranges::stable_sort(widths, [](const Length* a, const Length* b) { return *a < *b; });
  for (std::size_t i = 0; i < widths.size(); ++i) {
    *widths[i] = std::min(*widths[i], room / static_cast<double>(widths.size() - i));
    room -= *widths[i];
  }
}

Shape rule(const Box& table, Colour colour, Point from, Point to) {
  Path path;
  path.move_to(from);
  path.line_to(to);
  return {path, {}, colour, table.layout().rule_width};
}

Frame pile(std::vector<Frame> rows, Length gap) {
  Frame frame;
  for (Frame& row : rows) {
    const Length y = &row == rows.data() ? Length() : frame.size.height + gap;
    frame.size = {std::max(frame.size.width, row.size.width), y + row.size.height};
    frame.place(std::move(row), Point{{}, y});
  }
  return frame;
}

Frame aligned_in(const Box& box, Frame content, const Room& room) {
  Frame frame{room.size_for(content.size)};
  const Point at{offset_for(box.align, frame.size.width - content.size.width), {}};
  frame.place(std::move(content), at);
  return frame;
}

}  // namespace

std::vector<Length> Arranger::column_widths(const Box& box, const std::vector<Cells>& rows,
                                            const Room& room) {
  const std::vector<ColumnWidth> columns = columns_of(box, rows);
  const bool endless = room.most.width > kEndless / 2;
  const auto by_cells = [&](std::size_t i) { return !columns[i].fixed && (columns[i].grow == 0 || endless); };
  std::vector<Length> widths(columns.size());
  for (const Cells cells : rows) {
    std::size_t i = 0;
    for (const Box& cell : cells) {
      if (cell.place.span == 1 && by_cells(i)) {
        const Length needed = arrange(cell, {{kEndless, kEndless}}).size.width;
        widths[i] =
            std::max(widths[i], needed + box.layout().cell_padding.left + box.layout().cell_padding.right);
      }
      i += span_of(cell);
    }
  }
  Length left = room.most.width - box.layout().gap * (static_cast<double>(columns.size()) - 1);
  std::vector<Length*> natural;
  double total_grow = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (const auto& fixed = columns[i].fixed) {
      widths[i] = fixed->in(room.most.width);
      left -= widths[i];
    }
    if (by_cells(i)) natural.push_back(&widths[i]);
    if (!by_cells(i)) total_grow += columns[i].grow;
  }
  squeeze(natural, std::max(left, Length()));
  Length natural_total;
  for (const Length* width : natural) natural_total += *width;
  left = std::max(left - natural_total, Length());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (total_grow > 0) {
      widths[i] += left * (columns[i].grow / total_grow);
    } else if (room.fill_width && by_cells(i) && natural_total > Length()) {
      widths[i] += left * (widths[i] / natural_total);
    }
  }
  return widths;
}

Frame Arranger::cell_row(const Box& owner, Cells cells, const std::vector<Length>& widths,
                         std::optional<Length> height, Align valign) {
  const Insets& padding = owner.layout().cell_padding;
  const Length edges = padding.top + padding.bottom;
  std::vector<Length> lefts{{}};
  std::vector<Length> inner_widths;
  std::size_t column = 0;
  for (const Box& cell : cells) {
    const Length width =
        sum(std::span(widths).subspan(column, span_of(cell))) + owner.layout().gap * (cell.place.span - 1);
    inner_widths.push_back(width - padding.left - padding.right);
    lefts.push_back(lefts.back() + width + owner.layout().gap);
    column += span_of(cell);
  }
  Length tallest = height ? *height - edges : Length();
  for (std::size_t i = 0; i < cells.size() && !height; ++i) {
    tallest = std::max(tallest, arrange(cells[i], {{inner_widths[i], kEndless}, true}).size.height);
  }
  Frame frame{{sum(widths) + owner.layout().gap * (static_cast<double>(widths.size()) - 1), tallest + edges}};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Size room{inner_widths[i], tallest};
    Frame cell = arrange(cells[i], {room, true, valign == Align::usual || valign == Align::stretch});
    require_fit(cells[i], cell.size, room);
    const auto across = [&](Length x, Length width) {
      return owner.style.mirrored ? frame.size.width - x - width : x;
    };
    const Point at{across(lefts[i] + padding.left, cell.size.width),
                   padding.top + offset_for(valign, tallest - cell.size.height)};
    frame.place(std::move(cell), at);
    if (i > 0 && owner.layout().column_rule)
      frame.items.emplace_back(rule(owner, *owner.layout().column_rule, {across(lefts[i], {}), {}},
                                    {across(lefts[i], {}), frame.size.height}));
  }
  return frame;
}

Frame Arranger::grid(const Box& box, const Room& room) {
  if (box.layout().columns.empty()) fail(box.where, "a grid needs 'columns'");
  std::vector<Cells> rows;
  for (const Box& cell : box.items) {
    if (rows.empty() || columns_taken(rows.back()) + span_of(cell) > box.layout().columns.size())
      rows.emplace_back(&cell, 0);
    rows.back() = {rows.back().data(), rows.back().size() + 1};
  }
  const std::vector<Length> widths = column_widths(box, rows, room);
  const Length gap = box.layout().row_gap.value_or(box.layout().gap);
  std::optional<Length> height = box.layout().row_height;
  if (!height && box.place.grow > 0 && room.fill_height && !rows.empty())
    height = (room.most.height + gap) / static_cast<double>(rows.size()) - gap;
  std::vector<Frame> frames;
  frames.reserve(rows.size());
  for (const Cells cells : rows) frames.push_back(cell_row(box, cells, widths, height, box.valign));
  Frame whole = pile(std::move(frames), gap);
  require_fit(box, whole.size, room.most);
  return aligned_in(box, std::move(whole), room);
}

std::vector<Frame> Arranger::rows(const Box& table, const Room& room) {
  std::vector<Cells> cells;
  for (const Box& row : table.items) {
    if (row.kind != ElementKind::row) fail(row.where, "a table holds only rows");
    cells.emplace_back(row.items);
  }
  const std::vector<Length> widths = column_widths(table, cells, room);
  std::vector<Frame> frames;
  for (const Box& row : table.items) {
    const std::optional<Length> height =
        row.place.height ? row.place.height->in(room.most.height) : table.layout().row_height;
    const Align valign = row.valign == Align::usual ? table.valign : row.valign;
    Frame& frame = frames.emplace_back(decorate(row, cell_row(table, row.items, widths, height, valign)));
    frame.origin = {.role = Origin::Role::table_row, .element = row.where, .tag = row.tag};
    // The rule lies just inside its row, where the next row's fill cannot cover it.
    const Length y = frame.size.height - table.layout().rule_width / 2;
    if (table.layout().rule)
      frame.items.emplace_back(rule(table, *table.layout().rule, {{}, y}, {frame.size.width, y}));
  }
  return frames;
}

Frame Arranger::table(const Box& box, const Room& room) {
  Frame whole = pile(rows(box, room), {});
  require_fit(box, whole.size, room.most);
  return aligned_in(box, std::move(whole), room);
}

}  // namespace hustings
