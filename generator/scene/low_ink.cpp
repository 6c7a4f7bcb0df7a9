#include "generator/scene/low_ink.hpp"

#include <algorithm>

namespace hustings {
namespace {

constexpr double kTint = 0.1;
constexpr double kPictureStrength = 0.4;
constexpr Length kWidestRule = 1.6_mm;
constexpr Length kLargestIcon = 14.0_mm;
constexpr double kPalestText = 0.45;
constexpr double kPalestStrongFill = 0.8;

/// From 0 for black to 1 for white.
double lightness(Colour colour) {
  return (0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue) / 255;
}

Colour mixed(Colour colour, double share, int ground) {
  const auto channel = [&](std::uint8_t own) {
    return static_cast<std::uint8_t>(ground + (own - ground) * share);
  };
  return {channel(colour.red), channel(colour.green), channel(colour.blue), colour.alpha};
}

Colour legible(Colour colour) { return lightness(colour) > kPalestText ? mixed(colour, 0.2, 0) : colour; }

bool is_strong(Colour fill) { return lightness(fill) < kPalestStrongFill; }
Colour tint_of(Colour fill) { return mixed(fill, is_strong(fill) ? kTint : 0, 255); }

void lighten(Shape& shape) {
  const Size size = shape.path.bounds().size;
  if (shape.stroke && shape.stroke_width > kWidestRule) shape.stroke = mixed(*shape.stroke, 3 * kTint, 255);
  if (!shape.fill || std::min(size.width, size.height) <= kWidestRule) return;
  // What is translucent only tones what is under it, and has no edge to keep.
  if (is_strong(*shape.fill) && !shape.stroke && shape.fill == shape.fill->opaque()) {
    shape.stroke = shape.fill;
    shape.stroke_width = 0.5_pt;
  }
  shape.fill = tint_of(*shape.fill);
  if (!shape.gradient) return;
  Gradient faint = *shape.gradient;
  for (Gradient::Stop& stop : faint.stops) stop.colour = tint_of(stop.colour);
  shape.gradient = std::make_shared<const Gradient>(std::move(faint));
}

void lighten(Image& image) {
  if (image.picture->tintable || image.is_recoloured) image.tint = legible(image.tint);
  if (std::max(image.rect.size.width, image.rect.size.height) > kLargestIcon)
    image.strength *= kPictureStrength;
}

}  // namespace

FramePtr with_low_ink(const Frame& page) {
  Frame light = page.emptied();
  const auto keep = [&](auto item) { light.items.emplace_back(std::move(item)); };
  const auto keep_lightened = [&](auto item) {
    lighten(item);
    keep(std::move(item));
  };
  const auto keep_text = [&](TextRun run) {
    run.colour = legible(run.colour);
    keep(std::move(run));
  };
  const auto keep_group = [&](Group group) {
    if (group.origin().role == Origin::Role::text_outline) return;
    group.frame = with_low_ink(*group.frame);
    keep(std::move(group));
  };
  for (const Item& item : page.items) {
    item.visit(
        keep_text, keep_group, [&](const Shape& shape) { keep_lightened(shape); },
        [&](const Image& image) { keep_lightened(image); }, [](const Shadow&) {},
        [&](const Link& link) { keep(link); }, [&](const Destination& destination) { keep(destination); });
  }
  return std::make_shared<const Frame>(std::move(light));
}

}  // namespace hustings
