#include "generator/render/pictures.hpp"

#include <fmt/core.h>
#include <librsvg/rsvg.h>

#include <algorithm>
#include <array>

#include "generator/input/bitmap.hpp"

namespace hustings {
namespace {

/// Pictures are recorded this large, because Cairo rounds coordinates to 1/256 and draws filters as bitmaps.
constexpr double kRecordingHeight = 600;
constexpr std::size_t kMostPixelsKept = 40'000'000;

const unsigned char* bytes_of(const std::string& text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

Surface record(const Picture& picture, Colour tint) {
  const cairo_rectangle_t area{0, 0, kRecordingHeight * picture.aspect, kRecordingHeight};
  Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &area));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  const std::string style =
      fmt::format("svg {{ color: #{:02x}{:02x}{:02x} }}", tint.red, tint.green, tint.blue);
  const RsvgRectangle viewport{0, 0, area.width, area.height};

  GError* problem = nullptr;
  // With no base address, librsvg reads no other file and nothing from the network.
  const Handle<RsvgHandle, g_object_unref> svg(
      rsvg_handle_new_from_data(bytes_of(picture.bytes), picture.bytes.size(), &problem));
  if (svg && rsvg_handle_set_stylesheet(svg.get(), bytes_of(style), style.size(), &problem) != FALSE) {
    rsvg_handle_render_document(svg.get(), cairo.get(), &viewport, &problem);
  }
  if (const Handle<GError, g_error_free> error{problem})
    fail(picture.where, std::string("this SVG cannot be drawn: ") + error->message);
  return surface;
}

/// From a unit square as it is stored to one that is upright, by EXIF's numbers.
cairo_matrix_t uprighting(int orientation) {
  static constexpr std::array<cairo_matrix_t, 8> kMatrices{{{1, 0, 0, 1, 0, 0},
                                                            {-1, 0, 0, 1, 1, 0},
                                                            {-1, 0, 0, -1, 1, 1},
                                                            {1, 0, 0, -1, 0, 1},
                                                            {0, 1, 1, 0, 0, 0},
                                                            {0, 1, -1, 0, 1, 0},
                                                            {0, -1, -1, 0, 1, 1},
                                                            {0, -1, 1, 0, 0, 1}}};
  return kMatrices.at(static_cast<std::size_t>(orientation - 1));
}

}  // namespace

/// The picture outlives the PDF, so Cairo may refer to its bytes and its name.
Surface PictureSurfaces::decode(const Picture& picture) {
  const bool is_opaque = picture.kind != Picture::Kind::png;
  Surface surface(cairo_image_surface_create(is_opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
                                             picture.pixels_across, picture.pixels_down));
  if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
  pixels_ += static_cast<std::size_t>(picture.pixels_across) * static_cast<std::size_t>(picture.pixels_down);
  if (for_pdf_ && picture.kind == Picture::Kind::jpeg) {
    cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_JPEG, bytes_of(picture.bytes),
                                picture.bytes.size(), nullptr, nullptr);
  } else {
    std::ranges::copy(decode_bitmap(picture),
                      reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get())));
    cairo_surface_mark_dirty(surface.get());
  }
  cairo_surface_set_mime_data(surface.get(), CAIRO_MIME_TYPE_UNIQUE_ID, bytes_of(picture.name),
                              picture.name.size(), nullptr, nullptr);
  return surface;
}

void PictureSurfaces::draw(cairo_t* cairo, const Image& image, bool whole) {
  const Picture& picture = *image.picture;
  const Size size = image.rect.size;
  cairo_translate(cairo, image.rect.left().points(), image.rect.top().points());
  if (picture.kind == Picture::Kind::svg) {
    const Colour tint = picture.tintable ? image.tint : Colour{};
    // Cairo leaves out of a recording, for good, whatever was off the page when it was first drawn.
    Surface unshared;
    Surface& surface = whole ? drawings_[{&picture, tint}] : unshared;
    if (!surface) surface = record(picture, tint);
    cairo_scale(cairo, size.height.points() / kRecordingHeight, size.height.points() / kRecordingHeight);
    cairo_set_source_surface(cairo, surface.get(), 0, 0);
    cairo_paint_with_alpha(cairo, image.strength);
    return;
  }
  Surface& surface = bitmaps_[&picture];
  if (!surface) surface = decode(picture);
  const cairo_matrix_t upright = uprighting(picture.orientation);
  cairo_save(cairo);
  cairo_scale(cairo, size.width.points(), size.height.points());
  cairo_transform(cairo, &upright);
  cairo_rectangle(cairo, 0, 0, 1, 1);
  cairo_clip(cairo);
  cairo_scale(cairo, 1.0 / picture.pixels_across, 1.0 / picture.pixels_down);
  cairo_set_source_surface(cairo, surface.get(), 0, 0);
  if (!for_pdf_) cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);  // Else its edges blur.
  cairo_paint_with_alpha(cairo, image.strength);
  cairo_restore(cairo);
}

void PictureSurfaces::end_page() {
  if (pixels_ <= kMostPixelsKept) return;
  bitmaps_.clear();
  pixels_ = 0;
}

}  // namespace hustings
