#include "generator/layout/decoration.hpp"

namespace hustings {
namespace {

Path outline_of(const Paint& paint, Size size) {
  if (paint.path) return *paint.path;
  const Rect whole{{}, size};
  if (paint.form == Paint::Form::rectangle) return Path::rectangle(whole, paint.radius);
  if (paint.form == Paint::Form::ellipse) return Path::ellipse(whole);
  return Path::hexagon(whole, paint.form == Paint::Form::flat_hex);
}

/// A box with a solid fill casts its own shape, so that what is on it need not be drawn twice.
Frame with_shadow(Frame painted, const Paint& paint, const ShadowStyle& style) {
  if (painted.items.empty()) return painted;
  Frame caster = painted;
  if (paint.fill && paint.fill == paint.fill->opaque())
    caster.items = {
        Shape{outline_of(paint, painted.size), paint.fill, paint.stroke, paint.stroke_width, paint.dash}};
  painted.items.insert(painted.items.begin(), Shadow{std::make_shared<const Frame>(std::move(caster)),
                                                     style.colour, style.offset, style.blur});
  return painted;
}

}  // namespace

Frame decorate(const Box& box, Frame content) {
  const Paint& paint = box.paint;
  if (!paint.any() && !paint.clip && !box.linking.any()) return content;
  const Size size = content.size;
  Frame frame{size};
  if (!box.linking.target.empty() || !box.linking.bookmark.empty())
    frame.items.emplace_back(
        Destination{{}, box.linking.target, box.linking.bookmark, box.linking.bookmark_level});
  if (paint.fill)
    frame.items.emplace_back(
        Shape{.path = outline_of(paint, size), .fill = paint.fill, .gradient = paint.gradient});
  frame.place(std::move(content), {}, paint.clip ? std::optional(outline_of(paint, size)) : std::nullopt);
  if (paint.stroke)
    frame.items.emplace_back(
        Shape{outline_of(paint, size), {}, paint.stroke, paint.stroke_width, paint.dash});
  if (!box.linking.link.empty())
    frame.items.emplace_back(Link{{{}, size}, box.linking.link, box.where, link_around(box.tag)});
  if (paint.shadow) frame = with_shadow(std::move(frame), paint, *paint.shadow);
  if (paint.opacity >= 1) return frame;
  return {size,
          {Group{.transform = {},
                 .frame = std::make_shared<const Frame>(std::move(frame)),
                 .opacity = paint.opacity}}};
}

}  // namespace hustings
