#include "generator/render/shadow.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "generator/render/painter.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

/// Its pixels must not show, which they sooner do in a sharp one.
double pixels_per_point(const Shadow& shadow, Size size, double magnification) {
  constexpr double kMostPixels = 9e6;
  const double ppi = shadow.blur * magnification < 0.5_mm ? 600 : 200;
  const double width = size.width.points();
  const double height = size.height.points();
  return std::min({ppi / 72 * magnification, std::sqrt(kMostPixels / (width * height)),
                   (kMaxPixelsAcross - 1) / std::max(width, height)});
}

/// Makes each value the mean of those within `reach` of it in its row, and returns the rows as columns.
Pixels smeared_and_turned(const Pixels& from, int reach) {
  Pixels turned({from.size.down, from.size.across}, 1);
  const int window = 2 * reach + 1;
  for (int y = 0; y < from.size.down; ++y) {
    const std::uint8_t* row = from.row(y);
    int sum = 0;
    for (int x = -reach; x < from.size.across; ++x) {
      if (x + reach < from.size.across) sum += row[x + reach];
      if (x - reach > 0) sum -= row[x - reach - 1];
      if (x >= 0) turned.row(x)[y] = static_cast<std::uint8_t>((sum + reach) / window);
    }
  }
  return turned;
}

Pixels cover_of(const Frame& caster, const Transform& transform, PixelSize size) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_A8, size.across, size.down));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  Painter(cairo.get()).paint_without_shadows(caster, transform);
  require_success(cairo_status(cairo.get()));
  cairo_surface_flush(surface.get());
  Pixels cover(size, 1);
  const unsigned char* row = cairo_image_surface_get_data(surface.get());
  for (int y = 0; y < size.down; ++y, row += cairo_image_surface_get_stride(surface.get()))
    std::copy_n(row, size.across, cover.row(y));
  return cover;
}

}  // namespace

ShadowBitmap cast_shadow(const Shadow& shadow, double magnification) {
  const Rect rect = bounds_of(shadow).grown(0.5_pt);
  const double scale = pixels_per_point(shadow, rect.size, magnification);
  const auto pixels = [&](Length length) { return static_cast<int>(std::ceil(length.points() * scale)); };
  const PixelSize size{pixels(rect.size.width), pixels(rect.size.height)};
  const Transform to_pixels =
      Transform::scale(size.across / rect.size.width.points(), size.down / rect.size.height.points()) *
      Transform::move(shadow.offset - rect.origin);
  Pixels cover = cover_of(*shadow.caster, to_pixels, size);
  // Three smears each way are close to a Gaussian blur.
  const auto reach = static_cast<int>(shadow.blur.points() * scale / 2);
  for (int pass = 0; pass < 6 && reach > 0; ++pass) cover = smeared_and_turned(cover, reach);

  ShadowBitmap bitmap{rect, Pixels(size, 4)};
  const Colour colour = shadow.colour;
  for (std::size_t pixel = 0; pixel < size.count(); ++pixel) {
    const auto alpha = static_cast<std::uint8_t>((cover.samples[pixel] * colour.alpha + 127) / 255);
    std::ranges::copy(std::array{colour.red, colour.green, colour.blue, alpha},
                      &bitmap.pixels.samples[4 * pixel]);
  }
  return bitmap;
}

}  // namespace hustings
