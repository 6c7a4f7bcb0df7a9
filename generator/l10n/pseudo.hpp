#pragma once

#include <string>
#include <string_view>

namespace hustings {

/// A language that needs no translator: the source text, accented and a third longer. It shows up words that
/// are not messages, and boxes with no room to spare.
inline constexpr std::string_view kPseudoLanguage = "en-XA";

/// A literal stretch of a message in that language. Icons' and links' names stay as they are.
std::string pseudo_translate(std::string_view markup);

}  // namespace hustings
