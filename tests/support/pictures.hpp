#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/base/geometry.hpp"

namespace hustings::test {

inline constexpr Colour kRed{255, 0, 0};
inline constexpr Colour kBlue{0, 0, 255};
inline constexpr Colour kWhite{255, 255, 255};

/// Files of a picture whose left half is red and whose right half is blue, or else clear.
std::string halves_png(int across, int down, bool right_is_clear = false);
std::string halves_jpeg(int across, int down, int exif_orientation = 1, bool foot_is_white = false);

bool is_near(Colour a, Colour b);

struct PngFile {
  explicit PngFile(const std::string& path);
  Colour at(int x, int y) const {
    return pixels.at(static_cast<std::size_t>(y) * static_cast<std::size_t>(across) +
                     static_cast<std::size_t>(x));
  }

  int across = 0;
  int down = 0;
  std::vector<Colour> pixels;
};

/// Those that differ by more than two renderers' edges do.
int differing_pixels(const PngFile& a, const PngFile& b);
/// Replaces a stored image, but only under scripts/update-references.
void update_reference(const std::string& drawn, const std::string& reference);

/// Writes a zip archive of these files, by name.
void write_archive(const std::string& path, const std::map<std::string, std::string>& files);

}  // namespace hustings::test
