#include "generator/impose/bleed.hpp"

#include <algorithm>

#include "generator/scene/walk.hpp"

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
  const auto keep_shape = [&](const Shape& shape) {
    if (shape.fill && edge.is_reached(outer(shape.path.bounds()), card))
      kept.items.emplace_back(Shape{.path = shape.path, .fill = shape.fill, .gradient = shape.gradient});
  };
  const auto keep_image = [&](const Image& image) {
    if (edge.is_reached(outer(image.rect), card)) kept.items.emplace_back(image);
  };
  const auto keep_group = [&](const Group& group) {
    const Transform inner = outer * group.transform;
    if (group.clip && !edge.is_reached(inner(group.clip->bounds()), card)) return;
    kept.place_like(group, reaching(*group.frame, edge, card, inner));
  };
  for (const Item& item : frame.items)
    item.visit(
        keep_shape, keep_image, keep_group, [](const TextRun&) {}, [](const Shadow&) {}, [](const Link&) {},
        [](const Destination&) {});
  return kept;
}

bool reaches_any_edge(const Frame& frame, const Rect& inside, const Transform& outer) {
  const auto group_reaches = [&](const Group& group) {
    const Transform inner = outer * group.transform;
    const bool is_clipped_inside = group.clip && inside.contains(inner(group.clip->bounds()));
    return !is_clipped_inside && reaches_any_edge(*group.frame, inside, inner);
  };
  return std::ranges::any_of(frame.items, [&](const Item& item) {
    const auto reaches = [&] { return !inside.contains(outer(bounds_of(item))); };
    return item.visit(
        group_reaches, [&](const Shape&) { return reaches(); }, [&](const TextRun&) { return reaches(); },
        [&](const Image&) { return reaches(); }, [](const Shadow&) { return false; },
        [&](const Link&) { return reaches(); }, [&](const Destination&) { return reaches(); });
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

Rect letters_of(const TextRun& run) {
  const Length leading = std::max(run.bounds.size.height - run.size * 0.8, Length());
  return {run.bounds.origin + Point{{}, leading / 2},
          {run.bounds.size.width, run.bounds.size.height - leading}};
}

std::optional<std::string> text_outside_safe_zone(const Frame& card) {
  const Rect safe = Rect{{}, card.size}.grown(-safe_margin(card.size));
  std::optional<std::string> found;
  for_each_text_run(card, [&](const TextRun& run, const Transform& transform) {
    if (found || run.glyphs.empty()) return;
    if (!safe.contains(transform(letters_of(run)))) found = run.text;
  });
  return found;
}

}  // namespace hustings
