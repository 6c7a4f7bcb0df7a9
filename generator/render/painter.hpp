#pragma once

#include <cairo.h>

#include <map>
#include <utility>

#include "generator/layout/frame.hpp"
#include "generator/values/handle.hpp"

namespace hustings {

/// Draws frames with Cairo, in points. Each picture is drawn once and then referred to.
class Painter {
 public:
  explicit Painter(cairo_t* cairo);

  void paint_page(const Frame& page);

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
  std::map<std::pair<const Picture*, Colour>, Handle<cairo_surface_t, cairo_surface_destroy>> pictures_;
};

}  // namespace hustings
