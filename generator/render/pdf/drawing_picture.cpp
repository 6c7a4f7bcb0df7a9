#include <cairo-pdf.h>
#include <fmt/format.h>

#include <cmath>

#include "generator/render/drawing.hpp"
#include "generator/render/pdf/picture.hpp"

namespace hustings {
namespace {

class PdfDrawing final : public PdfPicture {
 public:
  PdfDrawing(const Image& image, double height)
      : picture_(image.picture), width_(height * picture_->aspect), height_(height) {
    // Cairo clips a page to whole points.
    const Surface surface(
        cairo_pdf_surface_create_for_stream(append_to_string, &bytes_, std::ceil(width_), height_));
    const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
    draw_svg(cairo.get(), image, height_);
    cairo_surface_finish(surface.get());
    require_success(cairo_surface_status(surface.get()));
  }

  PdfObjects::Object embed(PdfObjects& file, std::list<PdfObjects>& sources) const override {
    PdfObjects& source = sources.emplace_back(bytes_);
    const PdfObjects::Object page = source.first_page();
    const PdfObjects::Object form = file.copy(source, source.get(page, "/Contents"));
    file.set(form, "/Subtype", file.parse("/Form"));
    file.set(form, "/BBox", file.parse(fmt::format("[0 0 {:.4f} {}]", width_, height_)));
    file.set(form, "/Matrix", file.parse(fmt::format("[{:.10f} 0 0 {:.10f} 0 0]", 1 / width_, 1 / height_)));
    file.set(form, "/Resources", file.copy(source, source.get(page, "/Resources")));
    return form;
  }

 private:
  std::shared_ptr<const Picture> picture_;  // So that no other comes to have its address.
  double width_;
  double height_;
  std::string bytes_;
};

}  // namespace

std::unique_ptr<const PdfPicture> prepare_drawing(const Image& image, double height) {
  return std::make_unique<PdfDrawing>(image, height);
}

}  // namespace hustings
