// The reader of each format of bitmap. They throw `DamagedBitmap`.

#pragma once

#include <optional>
#include <string_view>

#include "generator/formats/pictures/pixels.hpp"

namespace hustings {

struct Codec {
  bool (*knows)(std::string_view bytes);
  BitmapHeader (*read_header)(std::string_view bytes);
  /// It may come smaller than it is stored, if that is quicker, but no smaller than `least`.
  Pixels (*decode)(std::string_view bytes, PixelSize least);
  /// Nothing if some PDF readers could not show it as it is.  Its pixels are not checked.
  std::optional<StoredBitmap> (*as_stored)(std::string_view bytes);
};

extern const Codec kPngCodec;
extern const Codec kJpegCodec;
extern const Codec kWebpCodec;

/// Of grey or RGB, at a quality whose loss does not show in print.
std::string encode_jpeg(const Pixels& pixels);

inline const std::uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

/// With the heading that it has in a JPEG.
inline std::string with_exif_heading(std::string_view exif) {
  constexpr std::string_view kHeading("Exif\0\0", 6);
  return std::string(exif.starts_with(kHeading) ? "" : kHeading).append(exif);
}

}  // namespace hustings
