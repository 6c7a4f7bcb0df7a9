#include "generator/formats/cut_shape.hpp"

#include <algorithm>

#include "generator/base/area.hpp"
#include "generator/formats/page_format.hpp"
#include "generator/formats/path_data.hpp"
#include "generator/formats/quantity.hpp"

namespace hustings {
namespace {

using Kind = CutShape::Kind;

bool is_wide(Size size) { return size.width > size.height + kSlack; }

/// The largest size of this form that fits in `room`.
Size fitted(Size form, Size room) {
  const double scale = std::min(room.width / form.width, room.height / form.height);
  return {form.width * scale, form.height * scale};
}

bool is_card_size(Size size) {
  for (std::size_t i = 0; i < card_size_names().size(); ++i) {
    if (card_size(i).is_about(size)) return true;
  }
  return false;
}

/// A path is turned for a page that has been.
Transform path_onto(Size page, const CutShape& shape) {
  const Size own = shape.path_size;
  Transform onto = Transform::scale(page.width / own.width, page.height / own.height);
  if (is_wide(page) && own.width < own.height)
    onto = {0, page.height / own.width, -(page.width / own.height), 0, {page.width, {}}};
  return shape.is_mirrored ? Transform{-1, 0, 0, 1, {page.width, {}}} * onto : onto;
}

CutShape read_path(const Node& node) {
  const Path path = parse_path_data(node.as_text(), node.where);
  const Area area(path);
  const Path edge = area.outline();
  if (std::ranges::count(path.verbs, Path::Verb::move) != 1 ||
      std::ranges::count(edge.verbs, Path::Verb::move) != 1)
    fail(node.where, "a piece's path must be one line that encloses one area",
         "it cannot have a gap, or cross itself");
  const Rect box = edge.bounds();
  if (std::min(box.size.width, box.size.height) < kShortestPage ||
      std::max(box.size.width, box.size.height) > kLongestLength)
    fail(node.where, "a piece must be 5 to 5000 mm each way", "the unit of a path is the millimetre");
  const Transform to_origin = Transform::move(box.origin * -1);
  CutShape shape{.kind = Kind::path,
                 .path = path.mapped(to_origin),
                 .path_size = box.size,
                 .path_inner = to_origin(area.largest_rectangle())};
  if (shape.path.verbs.back() != Path::Verb::close) shape.path.close();
  return shape;
}

}  // namespace

Size CutShape::page_in(Size room, bool is_chosen) const {
  if (is_rectangular()) return room;
  if (kind == Kind::path) return is_chosen ? fitted(path_size, room) : path_size;
  // A disc as wide as a card is long holds about as much as the card.
  if (is_card_size(room)) room.width = room.height;
  if (kind == Kind::round) return room;
  const Size pointed{1.0_in * kHexNarrowness, 1.0_in};
  return fitted(kind == Kind::flat_hex || is_wide(room) ? pointed.turned() : pointed, room);
}

const std::string& CutShape::name_on(Size page) const {
  static const std::string kPath = "path";
  if (kind == Kind::path) return kPath;
  return cut_shape_names()[static_cast<std::size_t>(is_hex() && is_wide(page) ? Kind::flat_hex : kind)];
}

Path CutShape::outline_on(Size page) const {
  const Rect whole{{}, page};
  if (kind == Kind::path) return path.mapped(path_onto(page, *this));
  if (kind == Kind::round) return Path::ellipse(whole);
  if (is_hex()) return Path::hexagon(whole, is_wide(page));
  return Path::rectangle(whole, kind == Kind::rounded ? radius : Length());
}

Rect CutShape::inner_on(Size page) const {
  const auto middle = [&](double across, double down) {
    const Size size{page.width * across, page.height * down};
    return Rect{page.centre() - size.centre(), size};
  };
  constexpr double kDiagonal = 1 / std::numbers::sqrt2;
  if (kind == Kind::path) return path_onto(page, *this)(path_inner);
  if (kind == Kind::round) return middle(kDiagonal, kDiagonal);
  if (is_hex()) return is_wide(page) ? middle(0.65, 0.7) : middle(0.7, 0.65);
  const Length corner =
      kind == Kind::rounded ? std::min({radius, page.width / 2, page.height / 2}) : Length();
  return Rect{{}, page}.grown(corner * (kDiagonal - 1));
}

const Names& cut_shape_names() {
  static const Names kNames{"rectangle", "rounded", "round", "hex", "hex-flat"};
  return kNames;
}

CutShape read_cut_shape(const Node& node, Diagnostics& diagnostics) {
  if (!node.is_map()) return {.kind = static_cast<Kind>(node.as_choice(cut_shape_names(), "shape"))};
  const Fields fields(node, {"radius", "path"}, diagnostics, "shape key");
  if (node.items.size() != 1) fail(node.where, "a shape has either a 'radius' or a 'path'");
  if (const Node* path = fields.find("path")) return read_path(*path);
  const std::optional<Value> radius = parse_quantity(fields["radius"].as_text());
  const Length* length = radius ? radius->as<Length>() : nullptr;
  if (length == nullptr || *length < Length() || *length > kLongestLength)
    fail(fields["radius"].where, "expected a length, such as 3mm");
  return {.kind = Kind::rounded, .radius = *length};
}

}  // namespace hustings
