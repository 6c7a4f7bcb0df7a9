#include "generator/render/png.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>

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

std::string render_png(const Frame& page, PixelSize pixels, const PngOptions& options) {
  const Surface surface(cairo_image_surface_create(options.outline ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                                   pixels.across, pixels.down));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  const double dpi = pixels.across / (page.size.width / 1.0_in);
  Painter painter(cairo.get(), std::min(options.max_ppi.value_or(kMaxPixelsAcross) / dpi, 1.0), dpi);
  const Transform to_pixels =
      Transform::scale(pixels.across / page.size.width.points(), pixels.down / page.size.height.points());
  cairo_set_source_rgb(cairo.get(), 1, 1, 1);
  cairo_paint(cairo.get());
  if (options.is_for_screen) painter.place_glyphs_exactly();
  painter.paint(page, to_pixels);
  if (options.outline) painter.keep_only(*options.outline, to_pixels);
  require_success(cairo_status(cairo.get()));
  std::string bytes;
  require_success(cairo_surface_write_to_png_stream(surface.get(), append_to_string, &bytes));
  return with_resolution(std::move(bytes), 1000 * pixels.across / page.size.width.mm());
}

}  // namespace hustings
