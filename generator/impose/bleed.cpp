#include "generator/impose/bleed.hpp"

#include <algorithm>

namespace hustings {
namespace {

/// The mirror lies this far inside the edge, so that no seam shows along it.
constexpr Length kOverlap = 0.2_mm;

/// A side or a corner: -1 for the left or top, 1 for the right or bottom, and 0 for neither.
struct Edge {
  int across;
  int down;

  bool is_reached(const Rect& by, Size card) const {
    const auto reaches = [](int side, Length start, Length end, Length whole) {
      return side == 0 || (side < 0 ? start < kSlack : end > whole - kSlack);
    };
    return reaches(across, by.left(), by.right(), card.width) &&
           reaches(down, by.top(), by.bottom(), card.height);
  }
};

/// The fills and pictures that reach an edge. Text and outlines are never mirrored.
Frame reaching(const Frame& frame, Edge edge, Size card, const Transform& outer) {
  Frame kept{frame.size};
  for (const Item& item : frame.items) {
    if (const auto* group = std::get_if<Group>(&item)) {
      const Transform inner = outer * group->transform;
      if (!group->clip || edge.is_reached(inner(group->clip->bounds()), card))
        kept.place(reaching(*group->frame, edge, card, inner), group->transform, group->clip);
    } else if (const auto* shape = std::get_if<Shape>(&item)) {
      if (shape->fill && edge.is_reached(outer(shape->path.bounds()), card))
        kept.items.emplace_back(Shape{shape->path, shape->fill});
    } else if (const auto* image = std::get_if<Image>(&item)) {
      if (edge.is_reached(outer(image->rect), card)) kept.items.push_back(item);
    }
  }
  return kept;
}

bool reaches_any_edge(const Frame& frame, const Rect& inside, const Transform& outer) {
  return std::ranges::any_of(frame.items, [&](const Item& item) {
    const auto* group = std::get_if<Group>(&item);
    if (group == nullptr) return !inside.contains(outer(bounds_of(item)));
    const Transform inner = outer * group->transform;
    return !(group->clip && inside.contains(inner(group->clip->bounds()))) &&
           reaches_any_edge(*group->frame, inside, inner);
  });
}

/// Along one axis: the mirror, and the stretch of the card that it carries outside.
struct Mirror {
  double scale = 1;
  Length shift{};
  Length start{};
  Length length;

  Mirror(int side, Length whole) : length(whole) {
    if (side == 0) return;
    scale = -1;
    length = kBleed + kOverlap * 2;
    shift = (side < 0 ? kOverlap : whole - kOverlap) * 2;
    start = side < 0 ? kOverlap : whole - kOverlap - length;
  }
};

}  // namespace

FramePtr with_bleed(const FramePtr& card) {
  const Size size = card->size;
  if (!reaches_any_edge(*card, Rect{{}, size}.grown(kSlack * -3), {})) return nullptr;
  Frame bled{size};
  for (const Edge edge : {Edge{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    const Mirror x(edge.across, size.width);
    const Mirror y(edge.down, size.height);
    bled.place(reaching(*card, edge, size, {}), {x.scale, 0, 0, y.scale, {x.shift, y.shift}},
               Path::rectangle({{x.start, y.start}, {x.length, y.length}}));
  }
  bled.items.emplace_back(Group{{}, card});
  return std::make_shared<const Frame>(std::move(bled));
}

std::optional<std::string> text_outside_safe_zone(const Frame& card) {
  const Rect safe = Rect{{}, card.size}.grown(-safe_margin(card.size));
  std::optional<std::string> found;
  walk(card, [&](const Item& item, const Transform& transform) {
    const auto* run = std::get_if<TextRun>(&item);
    if (found || run == nullptr || run->glyphs.empty()) return;
    const Length leading = std::max(run->bounds.size.height - run->size * 0.8, Length());
    const Rect letters{run->bounds.origin + Point{{}, leading / 2},
                       {run->bounds.size.width, run->bounds.size.height - leading}};
    if (!safe.contains(transform(letters))) found = run->text;
  });
  return found;
}

}  // namespace hustings
