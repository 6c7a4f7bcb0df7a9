#include "generator/template/track.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "generator/base/route.hpp"

namespace hustings {
namespace {

constexpr Length kOutlineStep = 1.0_mm;
constexpr int kMaxOutlineSteps = 400;

std::string polygon(const std::vector<Point>& corners, Point origin) {
  std::string data = "M";
  for (const Point corner : corners)
    data += fmt::format(" {:.3f} {:.3f}", (corner - origin).x.mm(), (corner - origin).y.mm());
  return data + " Z";
}

/// The band from one distance to another, with a point at its front and a notch at its back.
std::vector<Point> band(const TrackDetails& track, const Route& route, Length from, Length to) {
  const int steps = std::clamp(static_cast<int>((to - from) / kOutlineStep), 1, kMaxOutlineSteps);
  const Length half_point = track.point / 2;
  const bool first = from < kSlack;
  const bool last = to > route.length() - kSlack;
  const Length start = first ? from : from - half_point;
  const Length end = last ? to : to - half_point;
  std::vector<Point> corners;
  for (int i = 0; i <= steps; ++i)
    corners.push_back(route.beside(start + (end - start) * i / steps, -track.thickness / 2));
  if (!last) corners.push_back(route.at(to + half_point));
  for (int i = steps; i >= 0; --i)
    corners.push_back(route.beside(start + (end - start) * i / steps, track.thickness / 2));
  if (!first) corners.push_back(route.at(from + half_point));
  return corners;
}

std::vector<Cell> along_path(const TrackDetails& track, const Path& path, const std::vector<double>& shares,
                             const Location& where) {
  const Route route(path, "a track", where);
  const Size size = track.cell_size.value_or(Size{track.thickness, track.thickness});
  const Length unit = route.length() / std::accumulate(shares.begin(), shares.end(), 0.0);
  std::vector<Cell> cells;
  Length from;
  for (const double share : shares) {
    const Length to = from + unit * share;
    const Point origin = route.at((from + to) / 2) - size.centre();
    cells.push_back(
        {{origin, size}, route.angle_at((from + to) / 2), polygon(band(track, route, from, to), origin)});
    from = to;
  }
  return cells;
}

std::vector<Cell> round_ring(const TrackDetails& track, Size size, std::size_t count, const Location& where) {
  const int across = track.ring[0] - 1;
  const int down = track.ring[1] - 1;
  const int places = 2 * (across + down);
  if (std::cmp_greater(count, places)) {
    fail(where, fmt::format("this ring has {} cells, and {} are needed", places, count));
  }
  const std::string outline = polygon(Path::rectangle({{}, size}).points, {});
  std::vector<Cell> cells;
  for (int index = 0; std::cmp_less(index, count); ++index) {
    const int place = (track.start + index) % places;
    const int column = std::min(place, across) - std::clamp(place - across - down, 0, across);
    const int row = std::clamp(place - across, 0, down) - std::max(place - 2 * across - down, 0);
    const int turns = static_cast<int>(place >= across) + static_cast<int>(place >= across + down) +
                      static_cast<int>(place >= 2 * across + down);
    cells.push_back({{{size.width * column, size.height * row}, size}, 90.0 * turns, outline});
  }
  return cells;
}

}  // namespace

std::vector<Cell> place_cells(const TrackDetails& track, const std::vector<double>& shares,
                              const Location& where) {
  if (track.along && track.ring.empty() && (track.cell_size || track.thickness > Length())) {
    return along_path(track, *track.along, shares, where);
  }
  if (!track.along && !track.ring.empty() && track.cell_size)
    return round_ring(track, *track.cell_size, shares.size(), where);
  fail(where, "a track needs 'ring' and 'cell_size', or 'along' and 'thickness'");
}

}  // namespace hustings
