#include "generator/scene/frame.hpp"

#include <array>

namespace hustings {

const Origin& Group::origin() const { return frame->origin; }

void Frame::place(Frame inner, const Transform& transform, std::optional<Path> clip) {
  if (inner.items.empty()) return;
  items.emplace_back(Group{transform, std::make_shared<const Frame>(std::move(inner)), std::move(clip)});
}

void Frame::place_like(const Group& group, Frame inner) {
  if (inner.items.empty()) return;
  items.emplace_back(
      Group{group.transform, std::make_shared<const Frame>(std::move(inner)), group.clip, group.opacity});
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
  return unit_square_of(image.rect) *
         kByExifOrientation.at(static_cast<std::size_t>(image.picture->orientation - 1));
}

Transform unit_square_of(const Rect& rect) {
  return {rect.size.width.points(), 0, 0, rect.size.height.points(), rect.origin};
}

}  // namespace hustings
