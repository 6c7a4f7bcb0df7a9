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
  return {channel(colour.red), channel(colour.green), channel(colour.blue)};
}

Colour legible(Colour colour) { return lightness(colour) > kPalestText ? mixed(colour, 0.2, 0) : colour; }

void lighten(Shape& shape) {
  const Size size = shape.path.bounds().size;
  if (shape.stroke && shape.stroke_width > kWidestRule) shape.stroke = mixed(*shape.stroke, 3 * kTint, 255);
  if (!shape.fill || std::min(size.width, size.height) <= kWidestRule) return;
  const bool is_strong = lightness(*shape.fill) < kPalestStrongFill;
  if (is_strong && !shape.stroke) {
    shape.stroke = shape.fill;
    shape.stroke_width = 0.5_pt;
  }
  shape.fill = mixed(*shape.fill, is_strong ? kTint : 0, 255);
}

void lighten(Image& image) {
  if (image.picture->tintable) image.tint = legible(image.tint);
  if (std::max(image.rect.size.width, image.rect.size.height) > kLargestIcon)
    image.strength = kPictureStrength;
}

}  // namespace

FramePtr with_low_ink(const Frame& page) {
  Frame light = page;
  for (Item& item : light.items) {
    item.visit([](Shape& shape) { lighten(shape); }, [](TextRun& run) { run.colour = legible(run.colour); },
               [](Image& image) { lighten(image); },
               [](Group& group) { group.frame = with_low_ink(*group.frame); }, [](const Link&) {},
               [](const Destination&) {});
  }
  return std::make_shared<const Frame>(std::move(light));
}

}  // namespace hustings
