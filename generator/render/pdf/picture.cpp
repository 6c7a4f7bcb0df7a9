#include "generator/render/pdf/picture.hpp"

#include <cairo-pdf.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "generator/formats/bitmap.hpp"
#include "generator/render/drawing.hpp"

namespace hustings {
namespace {

/// In whole points, which is how Cairo clips a page.
std::pair<double, double> page_for(const Picture& picture) {
  return {std::ceil(kDrawingHeight * picture.aspect), kDrawingHeight};
}

}  // namespace

PdfPicture::PdfPicture(const Image& image) : picture_(image.picture) {
  if (picture_->kind != Picture::Kind::svg) {
    if (picture_->kind != Picture::Kind::jpeg) pack_pixels();
    return;
  }
  const auto [width, height] = page_for(*picture_);
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes_, width, height));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  draw_svg(cairo.get(), image);
  cairo_surface_finish(surface.get());
  require_success(cairo_surface_status(surface.get()));
}

/// Each byte is stored as its difference from the one above, which packs far better.
void PdfPicture::pack_pixels() {
  constexpr char kFromAbove = 2;
  std::vector<Pixel> pixels = decode_bitmap(*picture_);
  const auto across = static_cast<std::size_t>(picture_->pixels_across);
  const auto plane = [&](std::size_t first, std::size_t end) {
    std::string bytes;
    bytes.reserve(pixels.size() * (end - first) + pixels.size() / across);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
      if (i % across == 0) bytes += kFromAbove;
      for (std::size_t c = first; c < end; ++c)
        bytes += static_cast<char>(pixels[i][c] - (i < across ? 0 : pixels[i - across][c]));
    }
    return deflated(bytes);
  };
  bytes_ = plane(0, 3);
  if (std::ranges::any_of(pixels, [](const Pixel& pixel) { return pixel[3] != 255; })) alpha_ = plane(3, 4);
}

PdfObjects::Object PdfPicture::embed_bitmap(PdfObjects& file) const {
  const auto image = [&](const std::string& bytes, const char* filter, int channels) {
    return file.stream(bytes, filter,
                       {{"/Subtype", "/Image"},
                        {"/Width", std::to_string(picture_->pixels_across)},
                        {"/Height", std::to_string(picture_->pixels_down)},
                        {"/BitsPerComponent", "8"},
                        {"/ColorSpace", channels == 1 ? "/DeviceGray" : "/DeviceRGB"}});
  };
  const auto packed = [&](const std::string& bytes, int channels) {
    const PdfObjects::Object made = image(bytes, "/FlateDecode", channels);
    file.set(made, "/DecodeParms",
             file.parse(fmt::format("<< /Predictor 12 /Colors {} /Columns {} >>", channels,
                                    picture_->pixels_across)));
    return made;
  };
  if (picture_->kind == Picture::Kind::jpeg)
    return image(picture_->bytes, "/DCTDecode", picture_->is_grey ? 1 : 3);
  const PdfObjects::Object colours = packed(bytes_, 3);
  if (!alpha_.empty()) file.set(colours, "/SMask", packed(alpha_, 1));
  return colours;
}

PdfObjects::Object PdfPicture::embed(PdfObjects& file, std::list<PdfObjects>& sources) const {
  if (picture_->kind != Picture::Kind::svg) return embed_bitmap(file);
  PdfObjects& source = sources.emplace_back(bytes_);
  const PdfObjects::Object page = source.first_page();
  const PdfObjects::Object form = file.copy(source, source.get(page, "/Contents"));
  const double width = kDrawingHeight * picture_->aspect;
  file.set(form, "/Subtype", file.parse("/Form"));
  file.set(form, "/BBox", file.parse(fmt::format("[0 0 {:.4f} {}]", width, kDrawingHeight)));
  file.set(form, "/Matrix",
           file.parse(fmt::format("[{:.10f} 0 0 {:.10f} 0 0]", 1 / width, 1 / kDrawingHeight)));
  file.set(form, "/Resources", file.copy(source, source.get(page, "/Resources")));
  return form;
}

}  // namespace hustings
