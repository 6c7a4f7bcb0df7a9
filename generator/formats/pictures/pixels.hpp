// A decoded bitmap, and what the readers of its formats share.

#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "generator/base/geometry.hpp"

namespace hustings {

inline constexpr std::int64_t kMaxPixels = 100'000'000;
inline constexpr int kMaxPixelsAcross = 32'767;  // Cairo's limit.

/// No printer shows finer detail in a picture.
inline constexpr int kUsualMaxPpi = 600;

struct PixelSize {
  int across = 0;
  int down = 0;

  /// To the nearest pixel. Throws if that is past the limits of an image.
  static PixelSize of(Size size, double dpi);
  std::size_t count() const { return static_cast<std::size_t>(across) * static_cast<std::size_t>(down); }
  auto operator<=>(const PixelSize&) const = default;
};

/// Rows from the top, of 8 bits a sample.
struct Pixels {
  /// All black, or all clear.
  Pixels(PixelSize its_size, std::size_t its_channels)
      : size(its_size), channels(its_channels), samples(size.count() * channels) {}

  PixelSize size;
  std::size_t channels;  ///< Grey, grey and alpha, RGB, or RGB and alpha.
  std::vector<std::uint8_t> samples;
  std::string profile;  ///< An ICC profile for its colours. With none they are sRGB.

  bool has_alpha() const { return channels % 2 == 0; }
  std::size_t colours() const { return channels < 3 ? 1 : 3; }
  std::size_t row_bytes() const { return static_cast<std::size_t>(size.across) * channels; }
  std::uint8_t* row(int y) { return &samples[static_cast<std::size_t>(y) * row_bytes()]; }
  const std::uint8_t* row(int y) const { return &samples[static_cast<std::size_t>(y) * row_bytes()]; }
};

/// What can be known of a file without decoding it.
struct BitmapHeader {
  PixelSize size;
  std::string exif{};       ///< Starting with "Exif", or a whole JPEG.
  bool looks_whole = true;  ///< False if it may be cut short or corrupt, which only decoding it can tell.
};

/// A file's own compressed data, in a form that PDF readers take.
struct StoredBitmap {
  enum class Coding : std::uint8_t { jpeg, png_rows };

  Coding coding = Coding::jpeg;
  std::string data;
  std::size_t colours = 3;  ///< 1 with a palette.
  int bits = 8;
  std::string palette{};  ///< RGB.
  std::string profile{};
};

/// What a format's reader throws. Its caller knows the picture's name.
class DamagedBitmap : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Drops an alpha channel that is opaque everywhere.
void drop_idle_alpha(Pixels& pixels);
/// `count` of the channels, from `first` on.
Pixels channels_of(const Pixels& pixels, std::size_t first, std::size_t count);
/// Whether it has the flat areas and hard edges that JPEG would spoil.
bool is_line_art(const Pixels& pixels);
/// Its shape in one colour. That is what is not clear or, if all is opaque, what is not white.
Pixels recoloured(const Pixels& pixels, Colour colour);

}  // namespace hustings
