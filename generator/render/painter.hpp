// Drawing a scene with Cairo.

#pragma once

#include <map>

#include "generator/render/drawing.hpp"

namespace hustings {

/// Draws frames into pixels with Cairo.
class Painter {
 public:
  /// No picture is drawn with more than `detail` of its own pixels to each of the surface's.
  explicit Painter(cairo_t* cairo, double detail = 1, double dpi = 72);

  /// Cairo 1.16 puts each glyph on a whole pixel, which spaces small text unevenly. This is slower.
  void place_glyphs_exactly() { fills_glyphs_ = true; }

  void paint(const Frame& frame, const Transform& transform);
  void paint_without_shadows(const Frame& frame, const Transform& transform);

  /// Clears all that has been painted outside `outline`.
  void keep_only(const Path& outline, const Transform& transform) const;

 private:
  void use(const Transform& transform) const;
  void trace(const Path& path) const;
  void draw(const Group& group, const Transform& transform);
  void draw(const Shape& shape) const;
  void draw(const TextRun& run);
  void draw(const Shadow& shadow, const Transform& transform) const;
  /// Over the unit square.
  void stretch(cairo_surface_t* bitmap, double strength) const;
  void draw(const Image& image, const Transform& transform);

  cairo_t* cairo_;
  std::map<Face, Handle<cairo_font_face_t, cairo_font_face_destroy>> faces_;
  double detail_;
  double pixels_per_point_;
  bool draws_shadows_ = true;
  bool fills_glyphs_ = false;
  std::tuple<const Picture*, PixelSize, std::optional<Colour>> latest_key_;
  Surface latest_bitmap_;
};

}  // namespace hustings
