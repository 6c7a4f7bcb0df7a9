#include "generator/export/tabletop.hpp"

#include <algorithm>
#include <cmath>

#include "generator/formats/json.hpp"

namespace hustings {
namespace {

constexpr Length kTableWidth = 900.0_mm;
constexpr Length kSpacing = 15.0_mm;

double rounded(double number) { return std::round(number * 1000) / 1000; }

}  // namespace

std::string Tabletop::address_of(const std::string& name) const {
  const std::string& base = exporter_.request().address;
  if (base.empty())
    return "file://" + std::filesystem::absolute(exporter_.done().folder / name).lexically_normal().string();
  return base + (base.ends_with('/') ? "" : "/") + name;
}

Tabletop::Spot Tabletop::find_room(Size size) {
  if (pen_.x > Length() && pen_.x + size.width > kTableWidth) {
    pen_ = {{}, pen_.y + row_height_ + kSpacing};
    row_height_ = {};
  }
  const Point middle = pen_ + Point{size.width / 2, size.height / 2};
  pen_.x += size.width + kSpacing;
  row_height_ = std::max(row_height_, size.height);
  return {in_table_units(middle.x), -in_table_units(middle.y)};
}

void Tabletop::save(const PartContext& part_context) const {
  const Kit& kit = part_context.build().kit();
  exporter_.add(kit.name + (part_context.options().cards.empty() ? "" : "-selection") + ".json",
                to_json(Record{{"SaveName", part_context.plain(kit.title)}, {"ObjectStates", objects_}}));
}

Record transform_of(Tabletop::Spot spot, const Tabletop::Pose& pose) {
  constexpr double kStep = 0.15;
  return {{"posX", rounded(spot.x)},
          {"posY", rounded(1 + kStep * pose.lower)},
          {"posZ", rounded(spot.z)},
          {"rotX", 0},
          {"rotY", pose.is_sideways ? 90 : 180},
          {"rotZ", pose.is_face_down ? 180 : 0},
          {"scaleX", rounded(pose.scale)},
          {"scaleY", 1},
          {"scaleZ", rounded(pose.scale)}};
}

}  // namespace hustings
