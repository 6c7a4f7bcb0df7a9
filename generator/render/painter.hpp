// Drawing a scene with Cairo.

#pragma once

#include <map>

#include "generator/render/drawing.hpp"

namespace hustings {

/// Draws frames into pixels with Cairo.
class Painter {
 public:
  explicit Painter(cairo_t* cairo);

  void paint(const Frame& frame, const Transform& transform);

 private:
  void use(const Transform& transform) const;
  void trace(const Path& path) const;
  void draw(const Group& group, const Transform& transform);
  void draw(const Shape& shape) const;
  void draw(const TextRun& run);
  void draw(const Image& image, const Transform& transform);

  cairo_t* cairo_;
  std::map<Face, Handle<cairo_font_face_t, cairo_font_face_destroy>> faces_;
  std::pair<const Picture*, Surface> latest_bitmap_;
};

}  // namespace hustings
