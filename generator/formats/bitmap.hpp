// Checking and decoding PNG and JPEG files.

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "generator/formats/picture.hpp"

namespace hustings {

inline constexpr std::int64_t kMaxPixels = 100'000'000;
inline constexpr int kMaxPixelsAcross = 32'767;  // Cairo's limit.

bool is_bitmap(std::string_view bytes);

/// Checks that a PNG or JPEG decodes whole, and keeps its bytes. `name` is its file's, and `asked_at` is
/// blamed.
Picture parse_bitmap(std::string bytes, const std::string& name, const Location& asked_at);

/// Red, green, blue and alpha.
using Pixel = std::array<std::uint8_t, 4>;

/// Its rows as they are stored.
std::vector<Pixel> decode_bitmap(const Picture& picture);

}  // namespace hustings
