// Turning a deck's own ways of writing into markup.

#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/base/message.hpp"

namespace hustings {

/// A cell in the syntax of messages. Its quotes are those of `language`.
std::string as_message_syntax(std::string_view cell, const CellConventions& conventions,
                              const std::string& language);

/// The first tag in a cell that `tags` would read, or nothing.
std::string_view first_tag(std::string_view cell);

}  // namespace hustings
