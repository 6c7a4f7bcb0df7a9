// Small operations on UTF-8 text.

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
bool is_printable_ascii(std::string_view text);
bool has_letters(std::string_view text);
/// Whether it has letters, and all of them are Latin.
bool is_in_latin_letters(std::string_view text);
bool is_digit(std::string_view text, std::size_t at);
/// Whether a byte of UTF-8 is not the first of its character.
inline bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }
std::size_t characters_in(std::string_view text);
/// The character that starts at `at`, and the one that ends there. Past either end of the text it is 0.
char32_t character_at(std::string_view text, std::size_t at);
char32_t character_before(std::string_view text, std::size_t at);
/// The bytes of the character that `text` starts with.
std::string_view first_character(std::string_view text);
/// Whether a word of `text` starts with `word`. Unless that is a stem, it must also end there.
bool has_word(std::string_view text, std::string_view word, bool is_stem);
/// Whether the lone star at `at` has a Latin letter or a digit on each side, as in `X*Y`. Such a star prints.
bool is_star_inside_word(std::string_view markup, std::size_t at);
/// Before such a star, this makes it emphasis all the same.
inline constexpr std::string_view kWordJoiner = "\u2060";

/// The noncharacters from U+FDD0 up to this one are markup, unless this one stands before them.
inline constexpr std::string_view kNoncharacterEscape = "\uFDD6";
inline bool starts_with_markup_noncharacter(std::string_view text) {
  return text >= "\uFDD0" && text.substr(0, kNoncharacterEscape.size()) <= kNoncharacterEscape;
}

/// Markup that prints exactly `text`.
std::string escape_markup(std::string_view text);
/// The first `words` runs of ASCII letters and digits, in lower case, with hyphens between.
std::string slug(std::string_view text, int words);
/// Likewise for all the words, in any script. Latin letters lose their accents, and apostrophes are dropped.
std::string slug_in_any_script(std::string_view text, std::string_view separator = "-");

/// FNV-1a, which is the same everywhere.
std::uint32_t fingerprint(std::string_view bytes);
std::string utf16_in_hex(std::string_view text);
/// The whole text as a number in plain decimal digits, with or without a minus.
std::optional<std::int64_t> whole_number(std::string_view text);

/// The whole text as a number, with or without a sign, decimals or an exponent.
std::optional<double> decimal_number(std::string_view text);
/// The pieces between separators, without the spaces round them.
Names split(std::string_view text, std::string_view separator);
/// The items of arguments such as `a,b`, without the spaces round them.
Names split_at_commas(const Names& arguments);

}  // namespace hustings
