#include "generator/render/document.hpp"

#include <cairo-pdf.h>

#include "generator/render/finish.hpp"
#include "generator/render/painter.hpp"

namespace hustings {

struct Document::Canvas {
  std::string bytes;
  Surface surface{cairo_pdf_surface_create_for_stream(append_to_string, &bytes, 1, 1)};
  Handle<cairo_t, cairo_destroy> cairo{cairo_create(surface.get())};
  Painter painter{cairo.get()};
  std::vector<Length> bleeds;
};

Document::Document() : canvas_(std::make_unique<Canvas>()) {}
Document::~Document() = default;

void Document::add_page(const Frame& page) {
  cairo_pdf_surface_set_size(canvas_->surface.get(), page.size.width.points(), page.size.height.points());
  canvas_->painter.paint_page(page);
  cairo_show_page(canvas_->cairo.get());
  canvas_->bleeds.push_back(page.bleed);
}

std::string Document::finish(const DocumentInfo& info, const Navigation& navigation) {
  cairo_surface_finish(canvas_->surface.get());
  require_success(cairo_status(canvas_->cairo.get()));
  require_success(cairo_surface_status(canvas_->surface.get()));
  return finish_pdf(canvas_->bytes, info, canvas_->bleeds, navigation);
}

}  // namespace hustings
