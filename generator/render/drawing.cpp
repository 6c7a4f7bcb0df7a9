#include "generator/render/drawing.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace hustings {

void draw_svg(cairo_t* cairo, const Image& image, double height) {
  const Picture& picture = *image.picture;
  const Colour tint = picture.tintable ? image.tint : Colour();
  const std::string style =
      fmt::format("svg {{ color: #{:02x}{:02x}{:02x}{:02x} }}", tint.red, tint.green, tint.blue, tint.alpha);
  const auto bytes = [](const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); };
  const RsvgRectangle viewport{0, 0, height * picture.aspect, height};
  cairo_save(cairo);
  cairo_rectangle(cairo, 0, 0, viewport.width, viewport.height);
  cairo_clip(cairo);
  if (image.strength < 1 || image.is_recoloured) cairo_push_group(cairo);

  GError* problem = nullptr;
  // With no base address, librsvg reads no other file and nothing from the network.
  const Handle<RsvgHandle, g_object_unref> svg(
      rsvg_handle_new_from_data(bytes(picture.bytes), picture.bytes.size(), &problem));
  if (svg && rsvg_handle_set_stylesheet(svg.get(), bytes(style), style.size(), &problem) != FALSE)
    rsvg_handle_render_document(svg.get(), cairo, &viewport, &problem);
  if (const Handle<GError, g_error_free> error{problem})
    fail(picture.where, std::string("this SVG cannot be drawn: ") + error->message);

  if (image.is_recoloured) {
    const Handle<cairo_pattern_t, cairo_pattern_destroy> shape(cairo_pop_group(cairo));
    cairo_set_source_rgba(cairo, image.tint.red / 255.0, image.tint.green / 255.0, image.tint.blue / 255.0,
                          image.strength);
    cairo_mask(cairo, shape.get());
  } else if (image.strength < 1) {
    cairo_pop_group_to_source(cairo);
    cairo_paint_with_alpha(cairo, image.strength);
  }
  cairo_restore(cairo);
}

PixelSize pixels_at(double ppi, const Image& image, const Transform& transform) {
  const Transform whole = transform * unit_square_of(image);
  const auto pixels = [&](double points) {
    return static_cast<int>(std::clamp(std::ceil(points / 72 * ppi - 0.01), 1.0, 1.0 * kMaxPixelsAcross));
  };
  return {pixels(std::hypot(whole.xx, whole.yx)), pixels(std::hypot(whole.xy, whole.yy))};
}

PixelSize pixels_to_keep(double ppi, const Image& image, const Transform& transform) {
  constexpr double kWellOver = 1.25;
  const PixelSize own = image.picture->pixels;
  const PixelSize enough = pixels_at(ppi, image, transform);
  return own.across > kWellOver * enough.across && own.down > kWellOver * enough.down ? enough : own;
}

DecodedBitmap decode_image(const Image& image, PixelSize size) {
  DecodedBitmap decoded = decode_bitmap(*image.picture, size, image.where);
  if (image.is_recoloured) decoded.pixels = recoloured(decoded.pixels, image.tint);
  return decoded;
}

cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), length);
  return CAIRO_STATUS_SUCCESS;
}

void require_success(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("Cairo failed: ") + cairo_status_to_string(status));
}

}  // namespace hustings
