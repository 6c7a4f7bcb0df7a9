#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "generator/input/picture.hpp"
#include "generator/values/geometry.hpp"

namespace hustings {

struct Frame;

struct Shape {
  Path path;
  std::optional<Colour> fill{};
  std::optional<Colour> stroke{};
  Length stroke_width{};
  std::vector<Length> dash{};
};

/// One face of a font file.
struct Face {
  std::string file;
  int index = 0;

  auto operator<=>(const Face&) const = default;
};

/// Shaped text in one face, on one baseline.
struct TextRun {
  struct Glyph {
    unsigned id;
    Point at;
  };
  /// Some bytes of the text, and how many glyphs show them. This is what makes the text selectable.
  struct Cluster {
    int bytes;
    int glyphs;
  };

  std::string text;
  Face face;
  Length size;
  Colour colour;
  Rect bounds{};
  bool right_to_left = false;
  std::vector<Glyph> glyphs{};      ///< Left to right.
  std::vector<Cluster> clusters{};  ///< In reading order.
};

struct Image {
  Rect rect;
  std::shared_ptr<const Picture> picture;
  Colour tint;
  double strength = 1;  ///< Below 1, it is faded.
};

struct Group {
  Transform transform;
  std::shared_ptr<const Frame> frame;
  std::optional<Path> clip{};  ///< In the frame's own space.
};

struct Link {
  Rect rect;
  std::string target;
  Location where;
};

/// A place that links or a bookmark lead to.
struct Destination {
  Point at;
  std::string name{};
  std::string bookmark{};
  int level = 1;
};

using Item = std::variant<Shape, TextRun, Image, Group, Link, Destination>;

/// A display list: what is drawn, back to front. Layout ends here, and every exporter starts here.
struct Frame {
  Size size;
  std::vector<Item> items{};
  Length bleed{};  ///< Of a whole page: how much of it is to be trimmed off all round.

  void place(Frame inner, Point at) { place(std::move(inner), Transform::move(at)); }
  void place(Frame inner, const Transform& transform, std::optional<Path> clip = {});
};

using FramePtr = std::shared_ptr<const Frame>;

/// From a square of one point, which holds the picture as it is stored, to its place, upright.
Transform unit_square_of(const Image& image);

/// The box round an item that is not a group.
Rect bounds_of(const Item& item);

/// Calls `visit` for each item that is not a group, with the map from its space to `frame`'s.
void walk(const Frame& frame, const std::function<void(const Item&, const Transform&)>& visit,
          const Transform& outer = {});

}  // namespace hustings
