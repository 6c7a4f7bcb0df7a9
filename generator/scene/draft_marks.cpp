#include "generator/scene/draft_marks.hpp"

namespace hustings {
namespace {

constexpr Colour kRed{230, 0, 0};

}  // namespace

void outline_in_red(Frame& frame, Length width) {
  frame.items.emplace_back(Shape{Path::rectangle(Rect{{}, frame.size}.grown(width / -2)), {}, kRed, width});
}

Frame in_red(Frame frame) {
  for (Item& item : frame.items) {
    item.visit([](const Shape&) {}, [](TextRun& run) { run.colour = kRed; }, [](const Image&) {},
               [](Group& group) { group.frame = std::make_shared<const Frame>(in_red(*group.frame)); },
               [](const Link&) {}, [](const Destination&) {}, [](const Shadow&) {});
  }
  return frame;
}

FramePtr marked_as_faulty(const FramePtr& page) {
  // Neither the clip nor the border touches the edge, where it would be taken for art that bleeds.
  constexpr Length kBorder = 2.0_pt;
  const Rect inside = Rect{{}, page->size}.grown(-kBorder * 1.5);
  return std::make_shared<const Frame>(
      Frame{page->size,
            {Group{{}, page, Path::rectangle(inside)}, Shape{Path::rectangle(inside), {}, kRed, kBorder}}});
}

}  // namespace hustings
