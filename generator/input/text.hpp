#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hustings {

using Names = std::vector<std::string>;

/// What an id, or the name of an icon or a link, is made of.
inline constexpr std::string_view kNameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-";
/// What means something in a message, unless a backslash stands before it.
inline constexpr std::string_view kEscapable = "\\*:[]{}#";

/// Without the spaces, tabs and line breaks at its ends.
std::string_view trimmed(std::string_view text);
/// Only ASCII letters change.
std::string lower_case(std::string_view text);
/// For comparing words of any script without regard to case, or to the form of accents, apostrophes and
/// spaces.
std::string folded(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
bool is_utf8(std::string_view text);
bool has_letters(std::string_view text);
bool is_digit(std::string_view text, std::size_t at);
/// The bytes of the character that `text` starts with.
std::string_view first_character(std::string_view text);
/// Whether a word of `text` starts with `word`. Unless that is a stem, it must also end there.
bool has_word(std::string_view text, std::string_view word, bool is_stem);
/// Markup that prints exactly `text`.
std::string escape_markup(std::string_view text);
/// The first `words` runs of ASCII letters and digits, in lower case, with hyphens between.
std::string slug(std::string_view text, int words);
/// FNV-1a, which is the same everywhere.
std::uint32_t fingerprint(std::string_view bytes);
std::string utf16_in_hex(std::string_view text);
/// The whole text as a number in plain decimal digits, with or without a minus.
std::optional<std::int64_t> whole_number(std::string_view text);

/// The items of arguments such as `a,b`, without the spaces round them.
Names split_at_commas(const Names& arguments);

}  // namespace hustings
