#include "generator/layout/frame.hpp"

namespace hustings {

void Frame::place(Frame inner, const Transform& transform, std::optional<Path> clip) {
  if (inner.items.empty()) return;
  items.emplace_back(Group{transform, std::make_shared<const Frame>(std::move(inner)), std::move(clip)});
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
