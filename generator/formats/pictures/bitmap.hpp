// Checking and decoding PNG, JPEG and WebP files.

#pragma once

#include <optional>

#include "generator/formats/pictures/picture.hpp"

namespace hustings {

/// Checks that a file decodes whole, and keeps its bytes. `name` is its file's, and `asked_at` is blamed.
Picture parse_bitmap(std::string bytes, const std::string& name, const Location& asked_at);

/// Likewise, but it keeps only `load`, and decodes only a file that looks cut short or fails a checksum.
/// Damage that is deeper shows when it is drawn.
Picture look_at_bitmap(std::function<std::string()> load, const std::string& name, const Location& asked_at);

struct DecodedBitmap {
  Pixels pixels;
  bool is_line_art = false;  ///< Judged before it was made smaller.
};

/// Its rows as they are stored, at `size`, which is no larger than its own. It has alpha only if some is
/// used.
DecodedBitmap decode_bitmap(const Picture& picture, PixelSize size, const Location& asked_at);

/// Its file's own data, checked, if every PDF reader can show that.
std::optional<StoredBitmap> stored_bitmap(const Picture& picture, const Location& asked_at);

}  // namespace hustings
