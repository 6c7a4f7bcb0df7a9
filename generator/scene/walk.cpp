#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

Rect bounds_of_group(const Group& group) {
  return group.transform(group.clip ? group.clip->bounds() : bounds_of_items(*group.frame));
}

Rect bounds_of_shadow(const Shadow& shadow) {
  const Rect caster = bounds_of_items(*shadow.caster);
  return Rect{caster.origin + shadow.offset, caster.size}.grown(shadow.blur * 1.5);
}

}  // namespace

Rect bounds_of_items(const Frame& frame) {
  Path corners;
  for (const Item& item : frame.items) {
    const Rect bounds = bounds_of(item);
    corners.line_to(bounds.origin);
    corners.line_to({bounds.right(), bounds.bottom()});
  }
  return corners.bounds();
}

Rect bounds_of(const Item& item) {
  return item.visit([](const Shape& shape) { return shape.path.bounds().grown(shape.stroke_width + kSlack); },
                    [](const TextRun& run) { return run.bounds.grown(run.size / 5); },
                    [](const Image& image) { return image.rect; },
                    [](const Group& group) { return bounds_of_group(group); },
                    [](const Shadow& shadow) { return bounds_of_shadow(shadow); },
                    [](const Link& link) { return link.rect; },
                    [](const Destination& destination) { return Rect{destination.at, {}}.grown(1.0_pt); });
}

void walk(const Frame& frame, const std::function<void(const Item&, const Transform&)>& visit,
          const Transform& outer) {
  for (const Item& item : frame.items) {
    visit(item, outer);
    item.visit([](const Shape&) {}, [](const TextRun&) {}, [](const Image&) {},
               [&](const Group& group) { walk(*group.frame, visit, outer * group.transform); },
               [](const Link&) {}, [](const Destination&) {}, [](const Shadow&) {});
  }
}

void for_each_text_run(const Frame& frame,
                       const std::function<void(const TextRun&, const Transform&)>& visit) {
  walk(frame, [&](const Item& item, const Transform& transform) {
    item.visit([](const Shape&) {}, [&](const TextRun& run) { visit(run, transform); }, [](const Image&) {},
               [](const Group&) {}, [](const Link&) {}, [](const Destination&) {}, [](const Shadow&) {});
  });
}

void for_each_image(const Frame& frame, const std::function<void(const Image&, const Transform&)>& visit) {
  walk(frame, [&](const Item& item, const Transform& transform) {
    item.visit([](const Shape&) {}, [](const TextRun&) {},
               [&](const Image& image) { visit(image, transform); }, [](const Group&) {}, [](const Link&) {},
               [](const Destination&) {}, [](const Shadow&) {});
  });
}

std::size_t count_items(const Frame& frame) {
  constexpr std::size_t kOne = 1;
  std::size_t count = 0;
  for (const Item& item : frame.items) {
    count += item.visit([](const Shape&) { return kOne; }, [](const TextRun&) { return kOne; },
                        [](const Image&) { return kOne; },
                        [](const Group& group) { return count_items(*group.frame); },
                        [](const Shadow&) { return kOne; }, [](const Link&) { return kOne; },
                        [](const Destination&) { return kOne; });
  }
  return count;
}

}  // namespace hustings
