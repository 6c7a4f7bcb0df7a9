// The parts of a message that a translator's tool should protect.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/base/message.hpp"

namespace hustings {

struct Stretch {
  std::string text;
  bool is_code = false;
};

/// Splits a message's source or translation, sound or not, so that the stretches add up to it. The codes are
/// placeholders, icons, the anchors of links, the head of a plural and all the syntax of a select. A plural's
/// cases stay text, since each language has its own.
std::vector<Stretch> split_into_codes(std::string_view text, const Message& source);

/// The flag that makes Weblate look for a message's placeholders, icons and anchors in its translation, or
/// nothing. It goes by the start of each placeholder, since a translation may add a plural or ask for a form.
std::string placeholders_flag(const Message& message);
inline constexpr std::string_view kPlaceholdersFlag = "placeholders:";

}  // namespace hustings
