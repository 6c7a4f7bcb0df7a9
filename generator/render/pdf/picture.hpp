// Embedding a picture.

#pragma once

#include <list>

#include "generator/base/spool.hpp"
#include "generator/render/pdf/file.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

/// A picture as a PDF holds it, in a unit square.
class PdfPicture {
 public:
  virtual ~PdfPicture() = default;
  /// `sources` keeps what the file reads from until it is written.
  virtual PdfObjects::Object embed(PdfObjects& file, std::list<PdfObjects>& sources) const = 0;
};

/// Cairo turns a drawing into a PDF of its own, which is copied from. Its filters have a pixel for each point
/// of `height`.
std::unique_ptr<const PdfPicture> prepare_drawing(const Image& image, double height);

/// At its own size a bitmap keeps its file's data where it can, and loses nothing otherwise. At a smaller
/// one, a photo becomes a JPEG. The data waits in `spool`.
std::unique_ptr<const PdfPicture> prepare_bitmap(const Image& image, PixelSize size, Spool& spool);

/// They must have alpha.
std::unique_ptr<const PdfPicture> prepare_pixels(const Pixels& pixels, Spool& spool);

}  // namespace hustings
