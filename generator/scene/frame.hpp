// The display list: all that can be drawn.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "generator/base/geometry.hpp"
#include "generator/base/gradient.hpp"
#include "generator/base/tag.hpp"
#include "generator/formats/pictures/picture.hpp"

namespace hustings {

struct Frame;
struct Message;

struct Shape {
  Path path;
  std::optional<Colour> fill{};
  std::optional<Colour> stroke{};
  Length stroke_width{};
  std::vector<Length> dash{};
  /// Fills it, across the box round its path. `fill` is then the average.
  std::shared_ptr<const Gradient> gradient{};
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
  TagPtr tag{};                     ///< If it is a link's, and not that of its frame.
  bool precedes_space = false;      ///< Whether it ends a line, where a space would otherwise follow.
};

struct Image {
  Rect rect;
  std::shared_ptr<const Picture> picture;
  Colour tint;
  double strength = 1;         ///< Below 1, it is faded.
  bool is_recoloured = false;  ///< Whether all of it takes the tint, and not only its `currentColor`.
  Location where{};            ///< That names it.
  TagPtr tag{};                ///< Of an icon in a text.
};

/// What some part of a scene is, and what made it.
struct Origin {
  enum class Role : std::uint8_t {
    none,  ///< It only moves or clips what it holds.
    box,
    text,
    picture,
    text_outline,
    table,

    table_row,
    furniture,  ///< On every page of a flow, such as its number.
    printers_marks,
  };

  Role role = Role::none;
  Location element{};  ///< In the template.
  Location words{};    ///< Of a text: the cell, message or translation that it prints.
  /// All that a text is made from. They last as long as the kit and its language.
  std::vector<const Message*> messages{};
  TagPtr tag{};         ///< In a tagged part. With none, it has that of what holds it.
  std::string piece{};  ///< Its name, if it is something to cut out and play with.
};

struct Group {
  Transform transform;
  std::shared_ptr<const Frame> frame;
  std::optional<Path> clip{};  ///< In the frame's own space.

  double opacity = 1;  ///< Of all that it holds, taken as one.

  /// That of its frame, wherever that is placed.
  const Origin& origin() const;
};

/// The blurred shape of all that a frame paints. The frame itself is not drawn.
struct Shadow {
  std::shared_ptr<const Frame> caster;
  Colour colour;
  Point offset;
  Length blur;  ///< How far it fades to each side of an edge.
};

struct Link {
  Rect rect;
  std::string target;
  Location where;
  TagPtr tag{};
};

/// A place that links or a bookmark lead to.
struct Destination {
  Point at;
  std::string name{};
  std::string bookmark{};
  int level = 1;
};

/// One thing in a frame. It can only be looked at through `visit`, which needs a handler for each kind by
/// name. So a new kind is a compile error wherever it is not handled.
class Item {
  using Held = std::variant<Shape, TextRun, Image, Shadow, Group, Link, Destination>;

  template <class... Handlers>
  struct Visitor : Handlers... {
    using Handlers::operator()...;
  };

  template <class Variant, class... Handlers>
  static decltype(auto) visit_held(Variant& held, Handlers... handlers) {
    const Visitor<Handlers...> visitor{handlers...};
    static_assert(!std::is_invocable_v<Visitor<Handlers...>, Item&>, "a handler must not take every kind");
    return std::visit(visitor, held);
  }

 public:
  template <class Kind>
    requires std::is_constructible_v<Held, Kind>
  // NOLINTNEXTLINE(google-explicit-constructor): frames are written as literals.
  Item(Kind kind) : held_(std::move(kind)) {}

  template <class... Handlers>
  decltype(auto) visit(Handlers... handlers) const {
    return visit_held(held_, handlers...);
  }
  template <class... Handlers>
  decltype(auto) visit(Handlers... handlers) {
    return visit_held(held_, handlers...);
  }

 private:
  Held held_;
};

/// A display list: what is drawn, back to front. Layout ends here, and every exporter starts here.
struct Frame {
  Size size;
  std::vector<Item> items{};
  Length bleed{};  ///< Of a whole page: how much of it is to be trimmed off all round.
  Origin origin{};

  /// With its size and origin, and no items.
  Frame emptied() const { return {size, {}, bleed, origin}; }

  void place(Frame inner, Point at) { place(std::move(inner), Transform::move(at)); }
  void place(Frame inner, const Transform& transform, std::optional<Path> clip = {});
  /// Places `inner` as `group` places its own frame.
  void place_like(const Group& group, Frame inner);
};

using FramePtr = std::shared_ptr<const Frame>;

/// From a square of one point, which holds the picture as it is stored, to its place, upright.
Transform unit_square_of(const Image& image);
Transform unit_square_of(const Rect& rect);

}  // namespace hustings
