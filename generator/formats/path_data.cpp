#include "generator/formats/path_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

namespace hustings {
namespace {

constexpr double kLargestCoordinate = 1e5;

/// Appends an arc of an ellipse as cubics of at most a quarter turn, working where that ellipse is a unit
/// circle.
void add_arc(Path& path, Point from, Size radii, double tilt, bool large, bool clockwise, Point to) {
  const Transform to_circle =
      Transform::scale(1 / radii.width.points(), 1 / radii.height.points()) * Transform::rotate(-tilt);
  const Point half_chord = to_circle((to - from) * 0.5);
  const double half = distance({}, half_chord).points();
  const double radius = std::max(half, 1.0);  // SVG enlarges an ellipse that is too small.
  const double rise = std::sqrt(radius * radius - half * half) / half * (large == clockwise ? -1 : 1);
  const Point centre = half_chord + Point{-half_chord.y, half_chord.x} * rise;
  const Transform from_circle = Transform::move(from) * Transform::rotate(tilt) *
                                Transform::scale(radii.width.points(), radii.height.points()) *
                                Transform::move(centre);

  const double small_sweep = 2 * std::asin(half / radius);
  const double sweep = (large ? 2 * std::numbers::pi - small_sweep : small_sweep) * (clockwise ? 1 : -1);
  const int pieces =
      std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (std::numbers::pi / 2) - 1e-9)));
  const double handle = 4.0 / 3 * std::tan(sweep / pieces / 4);
  const Transform turn = Transform::rotate(sweep / pieces * 180 / std::numbers::pi);
  const auto tangent = [&](Point spoke) { return Point{-spoke.y, spoke.x} * handle; };
  Point spoke = centre * -1;
  for (int piece = 0; piece < pieces; ++piece) {
    const Point next = turn(spoke);
    path.curve_to(from_circle(spoke + tangent(spoke)), from_circle(next - tangent(next)), from_circle(next));
    spoke = next;
  }
}

class PathParser {
 public:
  PathParser(std::string_view data, const Location& where) : data_(data), where_(where) {}

  Path parse() {
    char command = 0;
    while (skip_separators()) {
      const char next = data_[at_];
      if ((next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z')) {
        relative_ = next >= 'a';
        command = relative_ ? static_cast<char>(next - 'a' + 'A') : next;
        ++at_;
      } else if (command == 'M') {
        command = 'L';
      } else if (command == 'Z') {
        refuse("a command");
      }
      if (path_.verbs.empty() && command != 'M') fail(where_, "path data starts with M");
      draw(command);
    }
    if (path_.verbs.empty()) fail(where_, "this path is empty");
    return std::move(path_);
  }

 private:
  void draw(char command) {
    const Point mirrored_handle = pen_ * 2 - last_handle_;
    switch (command) {
      case 'M':
        start_ = point();
        path_.move_to(start_);
        break;
      case 'L': path_.line_to(point()); break;
      case 'H': path_.line_to({length() + (relative_ ? pen_.x : Length()), pen_.y}); break;
      case 'V': path_.line_to({pen_.x, length() + (relative_ ? pen_.y : Length())}); break;
      case 'C': curve(point()); break;
      case 'S': curve(mirrored_handle); break;
      case 'Q': quadratic(); break;
      case 'A': arc(); break;
      case 'Z': path_.close(); break;
      default:
        fail(where_, fmt::format("unknown path command '{}'", command),
             "expected M, L, H, V, C, S, Q, A or Z");
    }
    pen_ = command == 'Z' ? start_ : path_.points.back();
    if (command != 'C' && command != 'S') last_handle_ = pen_;
  }

  void curve(Point first) {
    last_handle_ = point();
    path_.curve_to(first, last_handle_, point());
  }

  void quadratic() {
    const Point handle = point();
    const Point to = point();
    path_.curve_to(pen_ + (handle - pen_) * (2.0 / 3), to + (handle - to) * (2.0 / 3), to);
  }

  void arc() {
    const Size radii{Length::from_mm(std::abs(number())), Length::from_mm(std::abs(number()))};
    const double tilt = number();
    const bool large = number() != 0;
    const bool clockwise = number() != 0;
    const Point to = point();
    const Length chord = distance(pen_, to);
    if (std::min({radii.width, radii.height, chord}) < kSlack) {
      path_.line_to(to);
    } else {
      add_arc(path_, pen_, radii, tilt, large, clockwise, to);
    }
  }

  Point point() { return Point{length(), length()} + (relative_ ? pen_ : Point{}); }
  Length length() { return Length::from_mm(number()); }

  double number() {
    skip_separators();
    double value = 0;
    const auto [end, problem] = std::from_chars(data_.data() + at_, data_.data() + data_.size(), value);
    if (problem != std::errc() || !(std::abs(value) <= kLargestCoordinate)) refuse("a number");
    at_ = static_cast<std::size_t>(end - data_.data());
    return value;
  }

  bool skip_separators() {
    at_ = std::min(data_.find_first_not_of(" ,\n\t", at_), data_.size());
    return at_ < data_.size();
  }

  [[noreturn]] void refuse(std::string_view wanted) const {
    const std::string_view rest = data_.substr(at_, 20);
    fail(where_.narrowed_to(rest), fmt::format("expected {} in this path, found {}", wanted,
                                               rest.empty() ? "its end" : fmt::format("'{}'", rest)));
  }

  std::string_view data_;
  const Location& where_;
  std::size_t at_ = 0;
  bool relative_ = false;
  Path path_;
  Point pen_{};
  Point start_{};
  Point last_handle_{};
};

}  // namespace

Path parse_path_data(std::string_view data, const Location& where) { return PathParser(data, where).parse(); }

std::string path_data_of(const Path& path) {
  std::string data;
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    const auto index = static_cast<std::size_t>(verb);
    data += std::array{"M ", "L ", "C ", "Z "}.at(index);
    for (int count = std::array{1, 1, 3, 0}.at(index); count > 0; --count, ++point)
      data += fmt::format("{:.3f} {:.3f} ", point->x.mm(), point->y.mm());
  }
  return data;
}

}  // namespace hustings
