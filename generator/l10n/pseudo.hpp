// The two made-up languages that test a layout.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hustings {

/// The languages that need no translator. They show up words that are not messages, and tight boxes.
enum class Pseudo : std::uint8_t {
  none,
  accented,  ///< `en-XA`: accented and a third longer.
  mirrored,  ///< `ar-XB`: running right to left.
};

Pseudo pseudo_for(std::string_view tag);

/// A literal stretch of a message in such a language. Icons' and links' names stay as they are.
std::string pseudo_translate(std::string_view markup, Pseudo pseudo);

}  // namespace hustings
