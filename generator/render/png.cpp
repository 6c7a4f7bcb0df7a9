#include "generator/render/png.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>

#include "generator/formats/bitmap.hpp"
#include "generator/render/painter.hpp"

namespace hustings {
namespace {

std::string big_endian(std::uint64_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

/// Cairo writes no resolution, so that chunk is put in after the header.
std::string with_resolution(std::string png, double pixels_per_metre) {
  constexpr std::size_t kAfterHeader = 33;
  const std::string density = big_endian(static_cast<std::uint64_t>(std::lround(pixels_per_metre)));
  const std::string chunk = "pHYs" + density + density + '\1';
  const uLong checksum =
      crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size()));
  return png.insert(kAfterHeader, big_endian(chunk.size() - 4) + chunk + big_endian(checksum));
}

}  // namespace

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

std::string render_png(const Frame& page, PixelSize pixels) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.across, pixels.down));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  cairo_set_source_rgb(cairo.get(), 1, 1, 1);
  cairo_paint(cairo.get());
  Painter(cairo.get())
      .paint(page, Transform::scale(pixels.across / page.size.width.points(),
                                    pixels.down / page.size.height.points()));
  require_success(cairo_status(cairo.get()));
  std::string bytes;
  require_success(cairo_surface_write_to_png_stream(surface.get(), append_to_string, &bytes));
  return with_resolution(std::move(bytes), 1000 * pixels.across / page.size.width.mm());
}

}  // namespace hustings
