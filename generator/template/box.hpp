// The tree that templates make and layout takes.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "generator/base/geometry.hpp"
#include "generator/base/gradient.hpp"
#include "generator/formats/pictures/picture.hpp"
#include "generator/l10n/markup.hpp"
#include "generator/l10n/message_syntax.hpp"

namespace hustings {

enum class ElementKind : std::uint8_t {
  text,
  image,
  shape,
  space,
  row,
  column,
  stack,
  grid,
  table,
  track,
  hex_grid,
  flow,
  page_break,
  markdown,
  repeat,
  use,
  slot,
};

/// A length, or a share of the room around it.
struct Extent {
  Length length{};
  double share = 0;

  Length in(Length room) const { return length + room * share; }
};

/// Where items sit along one axis. `usual` is the element's own default.
enum class Align : std::uint8_t { usual, start, centre, end, stretch, spread, justify };

enum class Hyphenation : std::uint8_t { never, always, last_resort };

/// Whether a box in a flow may go on to the next column.
enum class Split : std::uint8_t { never, always, if_too_tall };

/// A point of a box, as shares of its width and height.
struct Anchor {
  double across = 0;
  double down = 0;
};

/// A column of a grid or table: a fixed width, a share of what is left, or as wide as its cells.
struct ColumnWidth {
  std::optional<Extent> fixed{};
  double grow = 0;
};

struct FontList {
  std::string families;  ///< In order of preference, with commas between.
  std::string first;     ///< The template's own first choice, which must have every face asked of it.
  Location where;
};

/// What text looks like. An element passes it on to those inside it.
struct TextStyle {
  std::shared_ptr<const FontList> font;         ///< Null until one is given.
  std::shared_ptr<const FontList> italic_font;  ///< For italics in markup, if `font` has none.
  Length size = 10.0_pt;
  std::optional<Length> min_size;
  int weight = 400;
  bool italic = false;
  Colour colour;
  std::optional<Colour> icon_colour;
  std::optional<Colour> tint;  ///< Of all that pictures and icons paint.
  std::optional<Colour> outline;
  std::optional<Length> outline_width;
  Hyphenation hyphenation = Hyphenation::last_resort;
  double line_height = 1.25;
  bool upper_case = false;
  bool underline = false;
  double tracking = 0;
  std::string features;
  bool mirrored = false;  ///< Whether rows, columns and alignments run from the right.
};

/// A box's size, and its place among its neighbours.
struct Placement {
  std::optional<Extent> width;
  std::optional<Extent> height;
  std::optional<Extent> x;
  std::optional<Extent> y;
  std::optional<Anchor> anchor;
  double grow = 0;
  int span = 1;
  Insets padding;
  Length before;
  Length after;
  double rotate = 0;
  double scale = 1;
  // In a flow.
  bool keep = false;
  bool wide = false;
};

struct ShadowStyle {
  Colour colour{0, 0, 0, 128};
  Point offset{0.4_mm, 0.4_mm};
  Length blur = 0.8_mm;
};

struct Paint {
  enum class Form : std::uint8_t { rectangle, ellipse, hex, flat_hex };

  std::optional<Colour> fill;
  std::shared_ptr<const Gradient> gradient;  ///< `fill` is then its average.
  std::optional<Colour> stroke;
  Length stroke_width = 0.5_pt;
  std::vector<Length> dash;
  Length radius;
  Form form = Form::rectangle;
  bool clip = false;
  std::optional<Path> path;
  double opacity = 1;
  std::optional<ShadowStyle> shadow;

  bool any() const { return fill || stroke || shadow || opacity < 1; }
};

/// How a box is found in the PDF, and where it leads.
struct Linking {
  std::string link;
  std::string target;
  std::string bookmark;
  int bookmark_level = 1;

  bool any() const { return !link.empty() || !target.empty() || !bookmark.empty(); }
};

/// How a screen reader is to take a box, if not as its kind suggests.
struct ReadingAloud {
  std::optional<Tag::Kind> role;
  int level = 1;                   ///< Of a heading.
  std::optional<std::string> alt;  ///< Is read in place of all that it holds, unless it is empty.
};

struct TextDetails {
  RichText spans;
  Location where;                        ///< Of the words.
  std::vector<const Message*> messages;  ///< Those that they are made of.
  int max_lines = 0;
  Length paragraph_gap;
  Length runover;
  bool balance = false;
  std::optional<Path> along;
};

struct ImageDetails {
  std::shared_ptr<const Picture> picture;
  bool cover = false;
  bool mirror = false;
  double zoom = 1;
  Extent pan_x;
  Extent pan_y;
  std::optional<Length> bleed;  ///< That it has of its own. With none, that is told from its proportions.
  std::string name;
  Location named_at;
  Size page;
};

/// How a row, column, grid, table or flow sets out its items.
struct ItemDetails {
  Length gap;
  std::optional<Length> row_gap;
  std::optional<Length> row_height;
  std::vector<ColumnWidth> columns;
  Split split = Split::never;
  // Of a table.
  int header = 0;
  std::optional<Colour> rule;
  std::optional<Colour> column_rule;
  Length rule_width = 0.5_pt;
  Insets cell_padding;
};

struct TrackDetails {
  std::optional<Path> along;
  std::vector<int> ring;
  int start = 0;
  std::optional<Size> cell_size;
  Length thickness;
  Length point;
};

struct HexGridDetails {
  std::vector<int> cells;  ///< Across and down.
  std::optional<int> rings;
  Length cell_size;  ///< From side to side.
  Length gap;
  bool is_flat = false;
  bool shifts_first = false;  ///< Whether it is the first row or column that is shifted, and not the second.
};

/// An element with the kit's values filled in: repeats unrolled, conditions decided and messages worded.
struct Box {
  /// With the details that go with its kind.
  Box(ElementKind its_kind, Location its_place);

  ElementKind kind;
  Location where;
  bool is_faulty = false;  ///< In a draft: one of its keys could not be applied.
  Placement place;
  Paint paint;
  Linking linking;
  ReadingAloud reading;
  std::string piece;  ///< Its name, if it is something to cut out and play with.
  TagPtr tag;         ///< That its content belongs to, in a tagged part.
  TextStyle style;
  Align align = Align::usual;
  Align valign = Align::usual;
  std::vector<Box> items;
  std::variant<std::monostate, TextDetails, ImageDetails, ItemDetails, TrackDetails, HexGridDetails> details;

  // Each of these throws for a box of another kind.
  TextDetails& text() { return std::get<TextDetails>(details); }
  const TextDetails& text() const { return std::get<TextDetails>(details); }
  ImageDetails& image() { return std::get<ImageDetails>(details); }
  const ImageDetails& image() const { return std::get<ImageDetails>(details); }
  ItemDetails& layout() { return std::get<ItemDetails>(details); }
  const ItemDetails& layout() const { return std::get<ItemDetails>(details); }
  HexGridDetails& hex_grid() { return std::get<HexGridDetails>(details); }
  TrackDetails& track() { return std::get<TrackDetails>(details); }
  const TrackDetails& track() const { return std::get<TrackDetails>(details); }
};

}  // namespace hustings
