#include "generator/render/drawing.hpp"

#include <fmt/core.h>
#include <librsvg/rsvg.h>

#include <stdexcept>

namespace hustings {

void draw_svg(cairo_t* cairo, const Image& image) {
  const Picture& picture = *image.picture;
  const Colour tint = picture.tintable ? image.tint : Colour();
  const std::string style =
      fmt::format("svg {{ color: #{:02x}{:02x}{:02x} }}", tint.red, tint.green, tint.blue);
  const auto bytes = [](const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); };
  const RsvgRectangle viewport{0, 0, kDrawingHeight * picture.aspect, kDrawingHeight};
  cairo_save(cairo);
  cairo_rectangle(cairo, 0, 0, viewport.width, viewport.height);
  cairo_clip(cairo);
  if (image.strength < 1) cairo_push_group(cairo);

  GError* problem = nullptr;
  // With no base address, librsvg reads no other file and nothing from the network.
  const Handle<RsvgHandle, g_object_unref> svg(
      rsvg_handle_new_from_data(bytes(picture.bytes), picture.bytes.size(), &problem));
  if (svg && rsvg_handle_set_stylesheet(svg.get(), bytes(style), style.size(), &problem) != FALSE)
    rsvg_handle_render_document(svg.get(), cairo, &viewport, &problem);
  if (const Handle<GError, g_error_free> error{problem})
    fail(picture.where, std::string("this SVG cannot be drawn: ") + error->message);

  if (image.strength < 1) {
    cairo_pop_group_to_source(cairo);
    cairo_paint_with_alpha(cairo, image.strength);
  }
  cairo_restore(cairo);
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
