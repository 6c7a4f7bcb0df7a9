#include "generator/impose/cut_outline.hpp"

#include <algorithm>

#include "generator/impose/bleed.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

/// Paint that comes this close to the cut is meant to reach it.
constexpr Length kNearCut = 0.15_mm;

Area area_of(const Rect& rect, const Transform& transform) {
  return Area(Path::rectangle(rect).mapped(transform));
}

std::optional<std::string> text_outside(const Area& area, const Frame& side) {
  std::optional<std::string> found;
  for_each_text_run(side, [&](const TextRun& run, const Transform& transform) {
    if (!found && !run.glyphs.empty() && !area.contains(area_of(letters_of(run), transform)))
      found = run.text;
  });
  return found;
}

/// Spreads what reaches the cut: flat colours by a stroke, and pictures by enlarging them.
class Spreader {
 public:
  Spreader(const Area& clear_of_cut, const Rect& whole_bleed)
      : clear_of_cut_(clear_of_cut), whole_bleed_(whole_bleed) {}

  Frame spread(const Frame& frame, const Transform& outer) const {
    Frame kept{frame.size};
    const Length reach = kBleed / outer.magnification();
    const auto spread_group = [&](Group group) {
      const Transform inner = outer * group.transform;
      if (group.origin().role == Origin::Role::text_outline) return;
      if (group.clip && !reaches_cut(*group.clip, inner)) return;
      if (group.clip) group.clip = Area(*group.clip).grown(kBleed / inner.magnification()).outline();
      kept.place_like(group, spread(*group.frame, inner));
    };
    const auto spread_image = [&](Image image) {
      if (!reaches_cut(Path::rectangle(image.rect), outer)) return;
      if (!outer(image.rect).contains(whole_bleed_)) image.rect = enlarged(image.rect, reach);
      kept.items.emplace_back(std::move(image));
    };
    for (const Item& item : frame.items) {
      item.visit(
          spread_group, spread_image, [&](const Shape& shape) { spread_shape(shape, reach, outer, kept); },
          [](const TextRun&) {}, [](const Shadow&) {}, [](const Link&) {}, [](const Destination&) {});
    }
    return kept;
  }

 private:
  static Rect enlarged(const Rect& rect, Length by) {
    const double factor = 1 + 2 * (by / std::max(std::min(rect.size.width, rect.size.height), kSlack));
    const Size size{rect.size.width * factor, rect.size.height * factor};
    return {rect.origin + rect.size.centre() - size.centre(), size};
  }

  bool reaches_cut(const Path& path, const Transform& transform) const {
    return !clear_of_cut_.contains(Area(path.mapped(transform)));
  }

  void spread_shape(const Shape& shape, Length reach, const Transform& outer, Frame& kept) const {
    if (shape.fill && reaches_cut(shape.path, outer))
      kept.items.emplace_back(Shape{
          .path = Area(shape.path).grown(reach).outline(), .fill = shape.fill, .gradient = shape.gradient});
    // A border is carried on, and a hairline or a dashed line is taken for a guide.
    constexpr Length kThinnestBorder = 1.0_pt;
    const bool is_border = shape.stroke && shape.dash.empty() && shape.stroke_width >= kThinnestBorder &&
                           shape.path.verbs.size() > 2 && shape.path.verbs.back() == Path::Verb::close;
    if (is_border && reaches_cut(Area(shape.path).grown(shape.stroke_width / 2).outline(), outer))
      kept.items.emplace_back(Shape{shape.path, {}, shape.stroke, shape.stroke_width + reach * 2});
  }

  const Area& clear_of_cut_;
  Rect whole_bleed_;
};

/// Notes in `fills_it` whether some part is as large as the page.
bool stays_within(const Area& disc, Size page, const Frame& frame, const Transform& outer, bool& fills_it) {
  const auto is_within = [&](const Path& path) {
    const Path placed = path.mapped(outer);
    if (!disc.contains(Area(placed))) return false;
    fills_it = fills_it || placed.bounds().size.is_about(page);
    return true;
  };
  const auto group_is_within = [&](const Group& group) {
    if (group.clip && is_within(group.clip->mapped(group.transform))) return true;
    return stays_within(disc, page, *group.frame, outer * group.transform, fills_it);
  };
  return std::ranges::all_of(frame.items, [&](const Item& item) {
    return item.visit(
        group_is_within, [&](const Shape& shape) { return is_within(shape.path); },
        [&](const Image& image) {
          return is_within(Path::ellipse(image.rect)) && !image.rect.size.is_about(page);
        },
        [&](const TextRun& run) {
          return disc.contains(outer(run.bounds.origin + run.bounds.size.centre()));
        },
        [](const Shadow&) { return true; }, [](const Link&) { return true; },
        [](const Destination&) { return true; });
  });
}

}  // namespace

CutOutline::CutOutline(const CutShape& shape, Size size)
    : is_ellipse_(shape.kind == CutShape::Kind::round),
      size_(size),
      line_(shape.outline_on(size)),
      area_(line_),
      safe_(area_.grown(-safe_margin(size) + kSlack * 2)),
      clear_of_cut_(area_.grown(-kNearCut)),
      outer_line_(grown(kBleed)),
      inner_line_(grown(-kNearCut)) {}

Path CutOutline::grown(Length by) const {
  if (by == Length()) return line_;
  return is_ellipse_ ? Path::ellipse(Rect{{}, size_}.grown(by)) : area_.grown(by).outline();
}

FramePtr CutOutline::bleed_of(const Frame& side) const {
  Frame bleed{size_};
  bleed.place(Spreader(clear_of_cut_, outer_line_.bounds()).spread(side, {}), {}, outer_line_);
  return bleed.items.empty() ? nullptr : std::make_shared<const Frame>(std::move(bleed));
}

FramePtr CutOutline::on_bleed(const FramePtr& side, const FramePtr& bleed) const {
  constexpr Colour kPaper{255, 255, 255};
  Frame whole{size_, {Shape{outer_line_, kPaper}}};
  if (bleed) whole.items.insert(whole.items.end(), {Group{{}, bleed}, Shape{inner_line_, kPaper}});
  whole.items.emplace_back(Group{{}, side, outer_line_});
  return std::make_shared<const Frame>(std::move(whole));
}

std::optional<std::string> CutOutline::text_outside_safe_zone(const Frame& side) const {
  return text_outside(safe_, side);
}

std::optional<std::string> CutOutline::text_past_cut(const Frame& side) const {
  return text_outside(area_, side);
}

bool is_drawn_round(const Frame& page) {
  if (!page.size.is_about(page.size.turned())) return false;
  bool fills_it = false;
  return stays_within(Area(Path::ellipse(Rect{{}, page.size}.grown(kNearCut))), page.size, page, {},
                      fills_it) &&
         fills_it;
}

}  // namespace hustings
