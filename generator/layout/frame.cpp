#include "generator/layout/frame.hpp"

#include <array>

namespace hustings {

void Frame::place(Frame inner, const Transform& transform, std::optional<Path> clip) {
  if (inner.items.empty()) return;
  items.emplace_back(Group{transform, std::make_shared<const Frame>(std::move(inner)), std::move(clip)});
}

Transform unit_square_of(const Image& image) {
  constexpr Length kOne = 1.0_pt;
  static constexpr std::array<Transform, 8> kByExifOrientation{{{1, 0, 0, 1, {}},
                                                                {-1, 0, 0, 1, {kOne, {}}},
                                                                {-1, 0, 0, -1, {kOne, kOne}},
                                                                {1, 0, 0, -1, {{}, kOne}},
                                                                {0, 1, 1, 0, {}},
                                                                {0, 1, -1, 0, {kOne, {}}},
                                                                {0, -1, -1, 0, {kOne, kOne}},
                                                                {0, -1, 1, 0, {{}, kOne}}}};
  const Size size = image.rect.size;
  return Transform{size.width.points(), 0, 0, size.height.points(), image.rect.origin} *
         kByExifOrientation.at(static_cast<std::size_t>(image.picture->orientation - 1));
}

Rect bounds_of(const Item& item) {
  if (const auto* shape = std::get_if<Shape>(&item))
    return shape->path.bounds().grown(shape->stroke_width + kSlack);
  if (const auto* run = std::get_if<TextRun>(&item)) return run->bounds.grown(run->size / 5);
  if (const auto* image = std::get_if<Image>(&item)) return image->rect;
  if (const auto* link = std::get_if<Link>(&item)) return link->rect;
  return Rect{std::get<Destination>(item).at, {}}.grown(1.0_pt);
}

void walk(const Frame& frame, const std::function<void(const Item&, const Transform&)>& visit,
          const Transform& outer) {
  for (const Item& item : frame.items) {
    if (const auto* group = std::get_if<Group>(&item)) {
      walk(*group->frame, visit, outer * group->transform);
    } else {
      visit(item, outer);
    }
  }
}

}  // namespace hustings
