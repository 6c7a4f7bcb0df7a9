#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hustings {

/// The ways of writing that a deck may ask for, besides the usual markup.
struct CellConventions {
  /// What is typed, and the markup that it stands for.
  std::vector<std::pair<std::string, std::string>> replacements{};
  bool breaks = false;        ///< `\n`
  bool tags = false;          ///< `<br>`, `<b>`, `<i>` and `<u>`
  bool quotes = false;        ///< Straight quotes curl.
  bool placeholders = false;  ///< `{numbers.hand}`, and any other dotted name.

  bool any() const { return !replacements.empty() || breaks || tags || quotes || placeholders; }
};

/// A cell in the syntax of messages. Its quotes are those of `language`.
std::string as_message_syntax(std::string_view cell, const CellConventions& conventions,
                              const std::string& language);

/// The first tag in a cell that `tags` would read, or nothing.
std::string_view first_tag(std::string_view cell);

}  // namespace hustings
