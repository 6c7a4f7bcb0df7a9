// Points, boxes, transforms, paths and colours.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

#include "generator/base/length.hpp"

namespace hustings {

/// Differences below this are rounding, not overflow.
inline constexpr Length kSlack = 0.02_pt;

/// x runs right and y runs down.
struct Point {
  Length x;
  Length y;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

inline Length distance(Point a, Point b) {
  return Length::from_points(std::hypot((a - b).x.points(), (a - b).y.points()));
}

struct Size {
  Length width;
  Length height;

  constexpr Size turned() const { return {height, width}; }
  constexpr Point centre() const { return {width / 2, height / 2}; }
  constexpr bool fits_in(Size room) const {
    return width <= room.width + kSlack && height <= room.height + kSlack;
  }
  constexpr bool is_about(Size other) const { return fits_in(other) && other.fits_in(*this); }
  bool operator==(const Size&) const = default;
};

struct Rect {
  Point origin;
  Size size;

  constexpr Length left() const { return origin.x; }
  constexpr Length top() const { return origin.y; }
  constexpr Length right() const { return origin.x + size.width; }
  constexpr Length bottom() const { return origin.y + size.height; }
  constexpr Rect grown(Length by) const {
    return {origin - Point{by, by}, {size.width + by * 2, size.height + by * 2}};
  }
  /// The least that holds both.
  constexpr Rect joined(const Rect& other) const {
    const Point corner{std::min(left(), other.left()), std::min(top(), other.top())};
    return {corner,
            {std::max(right(), other.right()) - corner.x, std::max(bottom(), other.bottom()) - corner.y}};
  }
  constexpr bool contains(const Rect& other) const {
    return left() <= other.left() + kSlack && other.right() <= right() + kSlack &&
           top() <= other.top() + kSlack && other.bottom() <= bottom() + kSlack;
  }
  constexpr bool overlaps(const Rect& other) const {
    return left() + kSlack < other.right() && other.left() + kSlack < right() &&
           top() + kSlack < other.bottom() && other.top() + kSlack < bottom();
  }
};

struct Insets {
  Length top;
  Length right;
  Length bottom;
  Length left;

  bool operator==(const Insets&) const = default;
};

/// An affine map from an inner space to the one around it.
struct Transform {
  double xx = 1;
  double yx = 0;
  double xy = 0;
  double yy = 1;
  Point shift{};

  static Transform move(Point by) { return {.shift = by}; }
  static Transform scale(double x, double y) { return {.xx = x, .yy = y}; }
  /// Clockwise, about the origin.
  static Transform rotate(double degrees);

  Point operator()(Point point) const;
  /// The upright box around the mapped corners.
  Rect operator()(const Rect& rect) const;
  /// The map that applies `inner` first.
  Transform operator*(const Transform& inner) const;
  /// How much longer it makes a level line.
  double magnification() const;
  bool operator==(const Transform&) const = default;
};

/// How far a regular hexagon is from side to side, if it is 1 from corner to corner.
inline constexpr double kHexNarrowness = std::numbers::sqrt3 / 2;

/// Lines and cubic curves.
struct Path {
  enum class Verb : std::uint8_t { move, line, curve, close };

  std::vector<Verb> verbs;
  std::vector<Point> points;  ///< One for a move or a line, three for a curve.

  static Path rectangle(const Rect& rect, Length radius = {});
  static Path ellipse(const Rect& rect);
  /// With a corner at the top, unless it is flat there.
  static Path hexagon(const Rect& rect, bool is_flat);
  static Path polygon(const std::vector<Point>& corners);

  void move_to(Point to);
  void line_to(Point to);
  void curve_to(Point first, Point second, Point to);
  void close() { verbs.push_back(Verb::close); }
  void append(const Path& other);

  Path mapped(const Transform& transform) const;
  /// Each unbroken stretch of it as a chain of points, with so many lines for a curve.
  std::vector<std::vector<Point>> flattened(int curve_steps) const;

  /// The box around the points, control points included.
  Rect bounds() const;
};

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;  ///< 0 is clear.

  double opacity() const { return alpha / 255.0; }
  Colour opaque() const { return {red, green, blue}; }

  auto operator<=>(const Colour&) const = default;
};

}  // namespace hustings
