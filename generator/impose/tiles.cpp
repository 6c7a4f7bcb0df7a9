#include "generator/impose/tiles.hpp"

#include <algorithm>
#include <cmath>

#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

constexpr Length kRoomForJoinMarks = 2.6_mm;  // Above and to the left of a tile.

int tiles_along(Length page, Length room) {
  return std::max(1, static_cast<int>(std::ceil((page - kOverlap - kSlack) / (room - kOverlap))));
}

std::vector<Tile> tile_on(Size page, Size sheet, Length margin) {
  const Size room = printable(sheet, margin);
  const int columns = tiles_along(page.width, room.width);
  const int rows = tiles_along(page.height, room.height);
  const Size step{(page.width - kOverlap) / columns, (page.height - kOverlap) / rows};
  const Size size{step.width + kOverlap, step.height + kOverlap};
  const bool label_below = room.height - size.height >= room.width - size.width;
  const auto start = [&](Length spare) { return margin + std::clamp(spare, Length(), kRoomForJoinMarks); };
  const Point at{start(room.width - size.width), start(room.height - size.height)};
  std::vector<Tile> tiles;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      tiles.push_back({column,
                       row,
                       columns,
                       rows,
                       sheet,
                       {{step.width * column, step.height * row}, size},
                       at,
                       label_below});
    }
  }
  return tiles;
}

/// A left-to-right run without the letters that cannot show in `window`.
TextRun visible_part(const TextRun& run, const Rect& window, const Transform& outer) {
  TextRun kept{{}, run.face, run.size, run.colour, run.bounds};
  auto glyph = run.glyphs.begin();
  std::size_t byte = 0;
  for (const TextRun::Cluster cluster : run.clusters) {
    const auto next = glyph + cluster.glyphs;
    const Length end = next == run.glyphs.end() ? run.bounds.right() : next->at.x;
    const Rect letter{{glyph->at.x, run.bounds.top()}, {end - glyph->at.x, run.bounds.size.height}};
    if (outer(letter.grown(run.size / 5)).overlaps(window)) {
      kept.text += run.text.substr(byte, static_cast<std::size_t>(cluster.bytes));
      kept.glyphs.insert(kept.glyphs.end(), glyph, next);
      kept.clusters.push_back(cluster);
    }
    glyph = next;
    byte += static_cast<std::size_t>(cluster.bytes);
  }
  return kept;
}

}  // namespace

Rect Tile::art() const {
  const Length hidden = kOverlap - kFlapBleed;
  return {source.origin,
          {source.size.width - (has_right_flap() ? hidden : Length()),
           source.size.height - (has_bottom_flap() ? hidden : Length())}};
}

std::vector<Tile> plan_tiles(Size page, Size paper, Length margin) {
  std::vector<Tile> upright = tile_on(page, paper, margin);
  std::vector<Tile> turned = tile_on(page, paper.turned(), margin);
  return turned.size() < upright.size() ? std::move(turned) : std::move(upright);
}

Frame crop(const Frame& frame, const Rect& window, const Transform& outer) {
  Frame kept = frame.emptied();
  const auto crop_group = [&](const Group& group) {
    kept.place_like(group, crop(*group.frame, window, outer * group.transform));
  };
  for (const Item& item : frame.items) {
    const auto shows = [&] { return outer(bounds_of(item)).overlaps(window); };
    const auto keep_whole = [&] {
      if (shows()) kept.items.push_back(item);
    };
    const auto crop_run = [&](const TextRun& run) {
      if (shows()) kept.items.emplace_back(run.right_to_left ? run : visible_part(run, window, outer));
    };
    item.visit(
        crop_group, crop_run, [&](const Shape&) { keep_whole(); }, [&](const Image&) { keep_whole(); },
        [&](const Shadow&) { keep_whole(); }, [&](const Link&) { keep_whole(); },
        [&](const Destination&) { keep_whole(); });
  }
  return kept;
}

}  // namespace hustings
