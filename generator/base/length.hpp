// The type of every distance on paper.

#pragma once

#include <compare>

namespace hustings {

/// A distance on paper.
class Length {
 public:
  constexpr Length() = default;
  static constexpr Length from_points(double points) { return Length(points); }
  static constexpr Length from_inches(double inches) { return Length(inches * kPointsPerInch); }
  static constexpr Length from_mm(double mm) { return from_inches(mm / kMmPerInch); }

  constexpr double points() const { return points_; }
  constexpr double mm() const { return points_ / kPointsPerInch * kMmPerInch; }

  constexpr Length operator-() const { return Length(-points_); }
  constexpr Length operator+(Length other) const { return Length(points_ + other.points_); }
  constexpr Length operator-(Length other) const { return Length(points_ - other.points_); }
  constexpr Length operator*(double factor) const { return Length(points_ * factor); }
  constexpr Length operator/(double divisor) const { return Length(points_ / divisor); }
  constexpr double operator/(Length other) const { return points_ / other.points_; }
  constexpr Length& operator+=(Length other) { return *this = *this + other; }
  constexpr Length& operator-=(Length other) { return *this = *this - other; }
  constexpr std::partial_ordering operator<=>(const Length&) const = default;

 private:
  static constexpr double kPointsPerInch = 72;
  static constexpr double kMmPerInch = 25.4;

  constexpr explicit Length(double points) : points_(points) {}

  double points_ = 0;
};

consteval Length operator""_mm(long double mm) { return Length::from_mm(static_cast<double>(mm)); }
consteval Length operator""_pt(long double points) {
  return Length::from_points(static_cast<double>(points));
}
consteval Length operator""_in(long double inches) {
  return Length::from_inches(static_cast<double>(inches));
}

}  // namespace hustings
