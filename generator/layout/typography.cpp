#include "generator/layout/typography.hpp"

#include <glib.h>

#include <algorithm>
#include <map>

#include "generator/layout/fonts.hpp"

namespace hustings {
namespace {

constexpr int kBold = 700;

const std::map<std::string, double>& least_line_heights() {
  static const std::map<std::string, double> kByScript{
      {"Arab", 1.5},  {"Beng", 1.45}, {"Deva", 1.45}, {"Guru", 1.45}, {"Thai", 1.45}, {"Gujr", 1.45},
      {"Khmr", 1.6},  {"Knda", 1.5},  {"Laoo", 1.45}, {"Mlym", 1.45}, {"Mymr", 1.7},  {"Sinh", 1.45},
      {"Taml", 1.45}, {"Telu", 1.5},  {"Hans", 1.3},  {"Hant", 1.3},  {"Jpan", 1.3},  {"Kore", 1.3}};
  return kByScript;
}

/// 0 if there is none.
char32_t first_where(std::string_view text, const std::function<bool(char32_t)>& is_wanted) {
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    const char32_t code = character_at(text, 0);
    if (code >= 0x370 && is_wanted(code)) return code;  // Those below are Latin.
  }
  return 0;
}

bool is_latin(char32_t code) { return g_unichar_get_script(code) == G_UNICODE_SCRIPT_LATIN; }

bool is_other_letter(char32_t code) { return g_unichar_isalpha(code) != FALSE && !is_latin(code); }

bool is_han_or_kana(char32_t code) {
  const GUnicodeScript script = g_unichar_get_script(code);
  return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
         script == G_UNICODE_SCRIPT_KATAKANA;
}

}  // namespace

bool is_joined_up(std::string_view text) {
  static constexpr std::array kScripts{G_UNICODE_SCRIPT_ARABIC,     G_UNICODE_SCRIPT_SYRIAC,
                                       G_UNICODE_SCRIPT_NKO,        G_UNICODE_SCRIPT_BENGALI,
                                       G_UNICODE_SCRIPT_DEVANAGARI, G_UNICODE_SCRIPT_GURMUKHI};
  return first_where(text, [](char32_t code) {
           return is_other_letter(code) && std::ranges::count(kScripts, g_unichar_get_script(code)) > 0;
         }) != 0;
}

bool has_least_line_height(const Language& language) {
  return least_line_heights().contains(language.script());
}

double least_line_height(const RichText& text, const Language& language) {
  const auto is_in_script = [](const Span& span) { return first_where(span.text, is_other_letter) != 0; };
  if (!has_least_line_height(language) || std::ranges::none_of(text, is_in_script)) return 0;
  return least_line_heights().at(language.script());
}

RichText with_visible_emphasis(RichText spans, const TextStyle& style, Fonts& fonts) {
  for (Span& span : spans) {
    const char32_t letter = span.italic && style.font ? first_where(span.text, is_other_letter) : 0;
    if (letter == 0 || fonts.library().has_italic(fonts.family_with(letter, style))) continue;
    span.italic = false;
    span.underlined = span.underlined || span.bold || style.weight >= kBold;
    span.bold = true;
  }
  return spans;
}

std::vector<std::size_t> east_asian_marks_in(std::string_view text) {
  constexpr std::u32string_view kMarks = U"\u00B7\u2014\u2018\u2019\u201C\u201D\u2026";
  std::vector<std::size_t> places;
  if (first_where(text, is_han_or_kana) == 0) return places;
  for (std::size_t at = 0; at < text.size(); at += first_character(text.substr(at)).size()) {
    const char32_t code = character_at(text, at);
    const bool is_apostrophe = code == U'\u2019' && is_latin(character_before(text, at)) &&
                               is_latin(character_at(text, at + first_character(text.substr(at)).size()));
    const bool is_wide_mark = g_unichar_iswide(code) != FALSE && g_unichar_ispunct(code) != FALSE &&
                              g_unichar_type(code) != G_UNICODE_OTHER_SYMBOL;
    if (is_wide_mark || (kMarks.find(code) != std::u32string_view::npos && !is_apostrophe))
      places.push_back(at);
  }
  return places;
}

}  // namespace hustings
