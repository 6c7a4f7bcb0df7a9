#include "generator/layout/frame.hpp"

namespace hustings {

void Frame::place(Frame inner, const Transform& transform, std::optional<Path> clip) {
  if (inner.items.empty()) return;
  items.emplace_back(Group{transform, std::make_shared<const Frame>(std::move(inner)), std::move(clip)});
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
