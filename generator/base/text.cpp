#include "generator/base/text.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "generator/base/handle.hpp"

namespace hustings {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), g_ascii_tolower);
  return lower;
}

std::string folded(std::string_view text) {
  const Handle<gchar, g_free> lower(g_utf8_casefold(text.data(), static_cast<gssize>(text.size())));
  const Handle<gchar, g_free> normal(g_utf8_normalize(lower.get(), -1, G_NORMALIZE_NFKC));
  return replaced(replaced(normal ? normal.get() : "", "\u2019", "'"), "\u2010", "-");
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string changed;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    changed.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return changed.append(text);
}

bool is_utf8(std::string_view text) {
  return g_utf8_validate_len(text.data(), text.size(), nullptr) != FALSE;
}

bool is_printable_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

bool has_letters(std::string_view text) {
  for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_offset_to_pointer(at, 1)) {
    if (g_unichar_isalpha(g_utf8_get_char(at)) != FALSE) return true;
  }
  return false;
}

bool is_in_latin_letters(std::string_view text) {
  for (const char* at = text.data(); at < text.data() + text.size(); at = g_utf8_offset_to_pointer(at, 1)) {
    const gunichar code = g_utf8_get_char(at);
    if (g_unichar_isalpha(code) != FALSE && g_unichar_get_script(code) != G_UNICODE_SCRIPT_LATIN)
      return false;
  }
  return has_letters(text);
}

bool is_digit(std::string_view text, std::size_t at) { return at < text.size() && g_ascii_isdigit(text[at]); }

std::size_t characters_in(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_character));
}

char32_t character_at(std::string_view text, std::size_t at) {
  return at < text.size() ? g_utf8_get_char(&text[at]) : 0;
}

char32_t character_before(std::string_view text, std::size_t at) {
  if (at == 0) return 0;
  std::size_t start = at - 1;
  while (start > 0 && continues_character(text[start])) --start;
  return character_at(text, start);
}

std::string_view first_character(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  return text.substr(0, end);
}

bool has_word(std::string_view text, std::string_view word, bool is_stem) {
  const auto continues = [&](std::size_t at, char edge) {
    return at < text.size() && g_ascii_isalpha(text[at]) && g_ascii_isalpha(edge);
  };
  for (std::size_t at = text.find(word); !word.empty() && at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    if (!continues(at - 1, word.front()) && (is_stem || !continues(at + word.size(), word.back())))
      return true;
  }
  return false;
}

bool is_star_inside_word(std::string_view markup, std::size_t at) {
  const auto is_latin_or_digit = [](char32_t code) {
    return (code >= '0' && code <= '9') || g_unichar_get_script(code) == G_UNICODE_SCRIPT_LATIN;
  };
  return is_latin_or_digit(character_before(markup, at)) && is_latin_or_digit(character_at(markup, at + 1));
}

std::string escape_markup(std::string_view text) {
  std::string markup;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (starts_with_markup_noncharacter(text.substr(at))) markup += kNoncharacterEscape;
    if (kEscapable.find(text[at]) != std::string_view::npos) markup += '\\';
    markup += text[at];
  }
  return markup;
}

std::string slug(std::string_view text, int words) {
  std::string name;
  bool in_word = false;
  for (const char c : text) {
    const bool letter = g_ascii_isalnum(c);
    if (letter && !in_word && words-- == 0) break;
    if (letter) name += std::string(in_word || name.empty() ? "" : "-") + g_ascii_tolower(c);
    in_word = letter;
  }
  return name;
}

std::string slug_in_any_script(std::string_view text, std::string_view separator) {
  const std::string lower = replaced(folded(text), "'", "");
  std::string name;
  bool in_word = false;
  for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
    const char32_t code = character_at(rest, 0);
    const bool is_letter = g_unichar_isalnum(code) != FALSE;
    const bool is_vowel_sign = in_word && g_unichar_ismark(code) != FALSE;
    if (is_letter && !in_word && !name.empty()) name += separator;
    in_word = is_letter || is_vowel_sign;
    if (!in_word) continue;
    const std::string character(first_character(rest));
    if (g_unichar_get_script(code) == G_UNICODE_SCRIPT_LATIN) {
      name += Handle<gchar, g_free>(g_str_to_ascii(character.c_str(), "C")).get();
    } else {
      name += character;
    }
  }
  return replaced(name, "?", "");  // What GLib gives for a letter with no plain form.
}

std::uint32_t fingerprint(std::string_view bytes) {
  std::uint32_t hash = 0x811c9dc5U;
  for (const char c : bytes) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
  return hash;
}

std::string utf16_in_hex(std::string_view text) {
  glong count = 0;
  const Handle<gunichar2, g_free> units(
      text.empty() ? nullptr
                   : g_utf8_to_utf16(text.data(), static_cast<glong>(text.size()), nullptr, &count, nullptr));
  std::string hex;
  for (glong i = 0; i < count; ++i) hex += fmt::format("{:04x}", units.get()[i]);
  return hex;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  return problem == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<double> decimal_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole_text = problem == std::errc() && end == text.data() + text.size();
  return is_whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Names split(std::string_view text, std::string_view separator) {
  Names pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.emplace_back(trimmed(text.substr(start, end - start)));
    start = end + separator.size();
  }
  return pieces;
}

Names split_at_commas(const Names& arguments) {
  Names items;
  for (const std::string& argument : arguments)
    std::ranges::move(split(argument, ","), std::back_inserter(items));
  return items;
}

}  // namespace hustings
