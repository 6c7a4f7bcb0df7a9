#include "generator/kit/decks/cell_kind.hpp"

#include <glib.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "generator/l10n/markup.hpp"

namespace hustings {

bool is_figure(std::string_view cell) {
  return cell.find_first_not_of("0123456789+-.,%$ ") == std::string_view::npos &&
         cell.find_first_of("0123456789") != std::string_view::npos;
}

bool is_address(std::string_view cell) {
  const std::string start = lower_case(cell.substr(0, 11));
  return start.starts_with("http://") || start.starts_with("https://") || start.starts_with("www.") ||
         start == "data:image/";
}

bool is_picture_file(std::string_view cell) {
  if (cell.find(".svg#") != std::string_view::npos) return true;
  static const Names kEndings{"svg",  "png", "jpg", "jpeg", "gif", "webp", "bmp",  "tif",
                              "tiff", "eps", "ai",  "psd",  "pdf", "xcf",  "avif", "heic"};
  const std::size_t dot = cell.rfind('.');
  return dot != std::string_view::npos && dot > 0 &&
         std::ranges::count(kEndings, lower_case(cell.substr(dot + 1))) > 0;
}

bool is_prose(std::string_view cell) {
  constexpr std::size_t kLongestName = 24;
  if (!has_letters(cell) || is_address(cell) || is_picture_file(cell)) return false;
  const auto spaces = std::ranges::count(cell, ' ');
  const bool ends_sentence = cell.ends_with('.') || cell.ends_with('!') || cell.ends_with("\u3002");
  const bool is_unspaced_script = spaces == 0 && cell.size() > 2 * characters_in(cell);
  return spaces >= 3 || (spaces > 0 && ends_sentence) || (is_unspaced_script && cell.size() > kLongestName);
}

std::optional<int> quantity_in(std::string_view cell) {
  for (const std::string_view times : {"x", "X", "\u00D7"}) {
    if (cell.starts_with(times)) cell.remove_prefix(times.size());
    if (cell.ends_with(times)) cell.remove_suffix(times.size());
  }
  const auto number = decimal_number(trimmed(cell));
  const bool is_count =
      number && *number >= 0 && *number <= std::numeric_limits<int>::max() && *number == std::floor(*number);
  return is_count ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

CellLength length_of_markup(std::string_view markup) {
  std::string shown;
  const auto is_icon = [](const std::string& name) { return !is_digit(name, 0); };
  for (const Span& span : parse_markup(markup, is_icon)) shown += span.icon.empty() ? span.text : "..";
  CellLength length;
  std::size_t word = 0;
  for (std::string_view rest = shown; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
    const char32_t code = character_at(rest, 0);
    const bool is_wide = g_unichar_iswide(code) != FALSE;
    length.whole += is_wide ? 2 : 1;
    const bool may_break = is_wide || g_unichar_isspace(code) != FALSE || (code == '-' && word > 2);
    word = may_break ? 0 : word + 1;
    length.longest_word = std::max(length.longest_word, word);
  }
  return length;
}

}  // namespace hustings
