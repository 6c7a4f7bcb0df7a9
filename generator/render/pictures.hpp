#pragma once

#include <cairo.h>

#include <map>
#include <utility>

#include "generator/layout/frame.hpp"
#include "generator/values/handle.hpp"

namespace hustings {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

/// Turns pictures into Cairo's surfaces, each once, so that a PDF holds it once.
class PictureSurfaces {
 public:
  /// A PDF takes a JPEG's bytes as they are, so that need not be decoded.
  explicit PictureSurfaces(bool for_pdf) : for_pdf_(for_pdf) {}

  /// `whole` says that all of it is on the page.
  void draw(cairo_t* cairo, const Image& image, bool whole);
  /// Lets decoded bitmaps go if they take much memory.
  void end_page();

 private:
  Surface decode(const Picture& picture);

  bool for_pdf_;
  std::map<std::pair<const Picture*, Colour>, Surface> drawings_;
  std::map<const Picture*, Surface> bitmaps_;
  std::size_t pixels_ = 0;
};

}  // namespace hustings
