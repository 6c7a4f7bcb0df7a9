#include "generator/render/document.hpp"

#include <cairo-pdf.h>

#include <stdexcept>

#include "generator/render/finish.hpp"
#include "generator/render/painter.hpp"

namespace hustings {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

std::string draw(const Document& document) {
  std::string bytes;
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_pdf_surface_create_for_stream(append, &bytes, 1, 1));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  Painter painter(cairo.get());
  for (const Section& section : document.sections) {
    for (const FramePtr& page : section.pages) {
      cairo_pdf_surface_set_size(surface.get(), page->size.width.points(), page->size.height.points());
      painter.paint_page(*page);
      cairo_show_page(cairo.get());
    }
  }
  cairo_surface_finish(surface.get());
  for (const cairo_status_t status : {cairo_status(cairo.get()), cairo_surface_status(surface.get())}) {
    if (status != CAIRO_STATUS_SUCCESS)
      throw std::runtime_error(std::string("Cairo failed: ") + cairo_status_to_string(status));
  }
  return bytes;
}

}  // namespace

std::string render_pdf(const Document& document, Diagnostics& diagnostics) {
  const Navigation navigation = find_navigation(document, diagnostics);
  diagnostics.stop_on_error();
  return finish_pdf(draw(document), document, navigation);
}

}  // namespace hustings
