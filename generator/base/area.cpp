#include "generator/base/area.hpp"

#include <polyclipping/clipper.hpp>

#include <algorithm>
#include <array>

namespace hustings {
namespace {

namespace clipper = ClipperLib;

/// Clipper counts in whole numbers.
constexpr Length kUnit = 0.001_mm;
constexpr int kCurveSteps = 32;

clipper::IntPoint to_clipper(Point point) {
  return {std::llround(point.x / kUnit), std::llround(point.y / kUnit)};
}

clipper::Paths to_clipper(const std::vector<std::vector<Point>>& polygons) {
  clipper::Paths paths;
  for (const std::vector<Point>& polygon : polygons) {
    clipper::Path& path = paths.emplace_back();
    for (const Point point : polygon) path.push_back(to_clipper(point));
  }
  return paths;
}

std::vector<std::vector<Point>> from_clipper(const clipper::Paths& paths) {
  std::vector<std::vector<Point>> polygons;
  for (const clipper::Path& path : paths) {
    std::vector<Point>& polygon = polygons.emplace_back();
    for (const clipper::IntPoint& point : path)
      polygon.push_back({kUnit * static_cast<double>(point.X), kUnit * static_cast<double>(point.Y)});
  }
  return polygons;
}

clipper::Paths combined(const clipper::Paths& first, clipper::ClipType how, const clipper::Paths& second) {
  clipper::Clipper worker(clipper::ioStrictlySimple);  // Parts that only touch stay apart.
  worker.AddPaths(first, clipper::ptSubject, true);
  worker.AddPaths(second, clipper::ptClip, true);
  clipper::Paths result;
  worker.Execute(how, result, clipper::pftNonZero, clipper::pftNonZero);
  return result;
}

bool holds(const clipper::Paths& paths, Point point) {
  const auto surrounds = [&](const clipper::Path& path) {
    return clipper::PointInPolygon(to_clipper(point), path) != 0;
  };
  return std::ranges::count_if(paths, surrounds) % 2 == 1;
}

}  // namespace

Area::Area(const Path& outline)
    : polygons_(from_clipper(combined(to_clipper(outline.flattened(kCurveSteps)), clipper::ctUnion, {}))) {}

Area Area::grown(Length by) const {
  constexpr Length kArcTolerance = 0.01_mm;
  clipper::ClipperOffset worker;
  worker.ArcTolerance = kArcTolerance / kUnit;
  worker.AddPaths(to_clipper(polygons_), clipper::jtRound, clipper::etClosedPolygon);
  clipper::Paths result;
  worker.Execute(result, by / kUnit);
  clipper::CleanPolygons(result);
  return Area(from_clipper(result));
}

bool Area::contains(Point point) const { return holds(to_clipper(polygons_), point); }

bool Area::contains(const Area& other) const {
  return combined(to_clipper(other.polygons_), clipper::ctDifference, to_clipper(polygons_)).empty();
}

bool Area::overlaps(const Area& other) const {
  return !combined(to_clipper(other.polygons_), clipper::ctIntersection, to_clipper(polygons_)).empty();
}

Path Area::outline() const {
  Path path;
  for (const std::vector<Point>& polygon : polygons_) path.append(Path::polygon(polygon));
  return path;
}

/// On a grid of points, with the count of those that are inside in an unbroken line above each.
Rect Area::largest_rectangle() const {
  constexpr int kPoints = 61;
  const clipper::Paths paths = to_clipper(polygons_);
  const Rect whole = outline().bounds();
  const Size step{whole.size.width / (kPoints - 1), whole.size.height / (kPoints - 1)};
  const auto point_at = [&](int x, int y) { return whole.origin + Point{step.width * x, step.height * y}; };
  std::array<int, kPoints> heights{};
  const auto height_at = [&](int x) -> int& { return heights.at(static_cast<std::size_t>(x)); };
  Rect best{};
  int most_cells = 0;
  for (int y = 0; y < kPoints; ++y) {
    for (int right = 0; right < kPoints; ++right) {
      height_at(right) = holds(paths, point_at(right, y)) ? height_at(right) + 1 : 0;
      int height = height_at(right);
      for (int left = right; left >= 0; --left) {
        height = std::min(height, height_at(left));
        const int cells = (right - left) * (height - 1);
        if (cells <= most_cells) continue;
        most_cells = cells;
        best = {point_at(left, y - height + 1), {step.width * (right - left), step.height * (height - 1)}};
      }
    }
  }
  return best;
}

}  // namespace hustings
