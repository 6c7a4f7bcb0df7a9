#pragma once

#include <cairo.h>

#include <map>
#include <utility>

#include "generator/layout/frame.hpp"
#include "generator/render/pictures.hpp"
#include "generator/values/handle.hpp"

namespace hustings {

/// For Cairo to write into a `std::string`.
cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned length);
void require_success(cairo_status_t status);

/// Draws frames with Cairo, in points.
class Painter {
 public:
  explicit Painter(cairo_t* cairo);

  void paint_page(const Frame& page, const Transform& to_surface = {});

 private:
  void paint(const Frame& frame, const Transform& transform);
  void use(const Transform& transform) const;
  void trace(const Path& path) const;
  void draw(const Shape& shape) const;
  void draw(const TextRun& run);
  void draw(const Image& image, const Transform& transform);

  cairo_t* cairo_;
  Rect page_;
  std::map<Face, Handle<cairo_font_face_t, cairo_font_face_destroy>> faces_;
  PictureSurfaces pictures_;
};

}  // namespace hustings
