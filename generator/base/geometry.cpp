#include "generator/base/geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <tuple>

namespace hustings {
namespace {

Rect box_around(std::span<const Point> points) {
  if (points.empty()) return {};
  Point least = points.front();
  Point most = least;
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least, {most.x - least.x, most.y - least.y}};
}

Path rounded(const Rect& rect, Length across, Length down) {
  constexpr double kQuarterCircle = 0.5522847498;  // How far a cubic's handles reach, in radii.
  Path path;
  const auto corner = [&](Point from, Point tip, Point to) {
    path.line_to(from);
    path.curve_to(from + (tip - from) * kQuarterCircle, to + (tip - to) * kQuarterCircle, to);
  };
  const Length left = rect.left();
  const Length top = rect.top();
  const Length right = rect.right();
  const Length bottom = rect.bottom();
  path.move_to({left + across, top});
  corner({right - across, top}, {right, top}, {right, top + down});
  corner({right, bottom - down}, {right, bottom}, {right - across, bottom});
  corner({left + across, bottom}, {left, bottom}, {left, bottom - down});
  corner({left, top + down}, {left, top}, {left + across, top});
  path.close();
  return path;
}

}  // namespace

double Transform::magnification() const { return std::hypot(xx, yx); }

Transform Transform::rotate(double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  const bool square = std::fmod(degrees, 90) == 0;
  const double sine = square ? std::round(std::sin(radians)) : std::sin(radians);
  const double cosine = square ? std::round(std::cos(radians)) : std::cos(radians);
  return {cosine, sine, -sine, cosine};
}

Point Transform::operator()(Point point) const {
  return Point{point.x * xx + point.y * xy, point.x * yx + point.y * yy} + shift;
}

Rect Transform::operator()(const Rect& rect) const {
  const Transform& map = *this;
  return box_around({{map(rect.origin), map(Point{rect.right(), rect.top()}),
                      map(Point{rect.left(), rect.bottom()}), map(Point{rect.right(), rect.bottom()})}});
}

Transform Transform::operator*(const Transform& inner) const {
  return {xx * inner.xx + xy * inner.yx, yx * inner.xx + yy * inner.yx, xx * inner.xy + xy * inner.yy,
          yx * inner.xy + yy * inner.yy, (*this)(inner.shift)};
}

Path Path::rectangle(const Rect& rect, Length radius) {
  radius = std::min({radius, rect.size.width / 2, rect.size.height / 2});
  if (radius > Length()) return rounded(rect, radius, radius);
  return {
      {Verb::move, Verb::line, Verb::line, Verb::line, Verb::close},
      {rect.origin, {rect.right(), rect.top()}, {rect.right(), rect.bottom()}, {rect.left(), rect.bottom()}}};
}

Path Path::ellipse(const Rect& rect) { return rounded(rect, rect.size.width / 2, rect.size.height / 2); }

Path Path::hexagon(const Rect& rect, bool is_flat) {
  static constexpr std::array<std::pair<double, double>, 6> kPointed{
      {{0.5, 0}, {1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}}};
  std::vector<Point> corners;
  for (auto [across, down] : kPointed) {
    if (is_flat) std::tie(across, down) = std::pair(1 - down, across);
    corners.push_back(rect.origin + Point{rect.size.width * across, rect.size.height * down});
  }
  return polygon(corners);
}

Path Path::polygon(const std::vector<Point>& corners) {
  if (corners.empty()) return {};
  Path path{std::vector(corners.size(), Verb::line), corners};
  path.verbs.front() = Verb::move;
  path.close();
  return path;
}

void Path::append(const Path& other) {
  verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
  points.insert(points.end(), other.points.begin(), other.points.end());
}

Path Path::mapped(const Transform& transform) const {
  Path path = *this;
  for (Point& point : path.points) point = transform(point);
  return path;
}

std::vector<std::vector<Point>> Path::flattened(int curve_steps) const {
  std::vector<std::vector<Point>> chains;
  auto point = points.begin();
  for (const Verb verb : verbs) {
    if (verb == Verb::move) chains.emplace_back();
    std::vector<Point>& chain = chains.back();
    if (verb != Verb::curve) {
      chain.push_back(verb == Verb::close ? chain.front() : *point++);
      continue;
    }
    const Point from = chain.back();
    for (int step = 1; step <= curve_steps; ++step) {
      const double t = static_cast<double>(step) / curve_steps;
      const double s = 1 - t;
      chain.push_back(from * (s * s * s) + point[0] * (3 * s * s * t) + point[1] * (3 * s * t * t) +
                      point[2] * (t * t * t));
    }
    point += 3;
  }
  return chains;
}

void Path::move_to(Point to) {
  verbs.push_back(Verb::move);
  points.push_back(to);
}

void Path::line_to(Point to) {
  verbs.push_back(Verb::line);
  points.push_back(to);
}

void Path::curve_to(Point first, Point second, Point to) {
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {first, second, to});
}

Rect Path::bounds() const { return box_around(points); }

}  // namespace hustings
