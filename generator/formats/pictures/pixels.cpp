#include "generator/formats/pictures/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "generator/base/diagnostic.hpp"

namespace hustings {

PixelSize PixelSize::of(Size size, double dpi) {
  const double across = std::max(std::round(size.width / 1.0_in * dpi), 1.0);
  const double down = std::max(std::round(size.height / 1.0_in * dpi), 1.0);
  if (across * down > kMaxPixels || std::max(across, down) > kMaxPixelsAcross) {
    fail({},
         fmt::format("an image would have {} x {} pixels, and the limit is {} megapixels and {} a side",
                     across, down, kMaxPixels / 1'000'000, kMaxPixelsAcross),
         "lower --dpi, or leave the largest parts out with --only");
  }
  return {static_cast<int>(across), static_cast<int>(down)};
}

void drop_idle_alpha(Pixels& pixels) {
  if (!pixels.has_alpha()) return;
  for (std::size_t at = pixels.channels - 1; at < pixels.samples.size(); at += pixels.channels) {
    if (pixels.samples[at] != 255) return;
  }
  Pixels opaque = channels_of(pixels, 0, pixels.colours());
  opaque.profile = std::move(pixels.profile);
  pixels = std::move(opaque);
}

Pixels channels_of(const Pixels& pixels, std::size_t first, std::size_t count) {
  Pixels part(pixels.size, count);
  for (std::size_t pixel = 0; pixel < pixels.size.count(); ++pixel) {
    for (std::size_t channel = 0; channel < count; ++channel)
      part.samples[pixel * count + channel] = pixels.samples[pixel * pixels.channels + first + channel];
  }
  return part;
}

/// In a photo or a painting, few pixels are the very same as the two before them.
bool is_line_art(const Pixels& pixels) {
  constexpr double kLeastFlat = 0.3;
  constexpr int kRowsTried = 64;
  const std::size_t step = pixels.channels;
  std::size_t tried = 0;
  std::size_t flat = 0;
  for (int y = 0; y < pixels.size.down; y += std::max(pixels.size.down / kRowsTried, 1)) {
    const std::uint8_t* row = pixels.row(y);
    for (std::size_t at = 0; at + 3 * step <= pixels.row_bytes(); at += step) {
      ++tried;
      if (std::equal(row + at, row + at + 2 * step, row + at + step)) ++flat;
    }
  }
  return static_cast<double>(flat) >= kLeastFlat * static_cast<double>(tried);
}

Pixels recoloured(const Pixels& pixels, Colour colour) {
  const auto cover_at = [&](std::size_t pixel) {
    const std::uint8_t* own = &pixels.samples[pixel * pixels.channels];
    return pixels.has_alpha() ? own[pixels.channels - 1]
                              : 255 - *std::min_element(own, own + pixels.channels);
  };
  int fullest = pixels.has_alpha() ? 255 : 1;
  for (std::size_t pixel = 0; pixel < pixels.size.count(); ++pixel)
    fullest = std::max(fullest, cover_at(pixel));
  Pixels shape(pixels.size, 4);
  for (std::size_t pixel = 0; pixel < pixels.size.count(); ++pixel) {
    const auto alpha = static_cast<std::uint8_t>(255 * cover_at(pixel) / fullest);
    std::ranges::copy(std::array{colour.red, colour.green, colour.blue, alpha}, &shape.samples[4 * pixel]);
  }
  return shape;
}

}  // namespace hustings
