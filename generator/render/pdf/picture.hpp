// Embedding a picture.

#pragma once

#include <list>
#include <string>

#include "generator/render/pdf/file.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

/// A picture as a PDF holds it, in a unit square. Cairo turns a drawing into a PDF of its own, which is
/// copied from. A JPEG keeps its bytes, and another bitmap is packed without loss.
class PdfPicture {
 public:
  explicit PdfPicture(const Image& image);

  /// `sources` keeps what the file reads from until it is written.
  PdfObjects::Object embed(PdfObjects& file, std::list<PdfObjects>& sources) const;

 private:
  void pack_pixels();
  PdfObjects::Object embed_bitmap(PdfObjects& file) const;

  std::shared_ptr<const Picture> picture_;
  std::string bytes_;
  std::string alpha_;  // Empty if it is opaque.
};

}  // namespace hustings
