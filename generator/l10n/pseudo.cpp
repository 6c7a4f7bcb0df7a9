#include "generator/l10n/pseudo.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>

#include "generator/l10n/markup.hpp"

namespace hustings {
namespace {

constexpr std::string_view kVowels = "aeiouyAEIOUY";
constexpr std::array kAccented{"å", "é", "î", "ö", "ü", "ý", "Å", "É", "Î", "Ö", "Ü", "Ý"};

/// How much of `rest` is the name of an icon or link, with what opens it. A placeholder may end the name.
std::size_t name_length(std::string_view rest) {
  if (!rest.starts_with(':') && !rest.starts_with("(#")) return 0;
  return std::min(rest.find_first_not_of(kNameCharacters, rest[0] == ':' ? 1 : 2), rest.size());
}

/// Each word is forced to run right to left, between marks that make the spaces and stops round it do so too.
std::string mirrored(std::string_view markup) {
  constexpr std::string_view kStart = "\xE2\x80\x8F\xE2\x80\xAE";  // U+200F and U+202E.
  constexpr std::string_view kEnd = "\xE2\x80\xAC\xE2\x80\x8F";    // U+202C and U+200F.
  const auto is_letter = [](char c) { return g_ascii_isalpha(c) || static_cast<unsigned char>(c) >= 0x80U; };
  std::string text;
  while (!markup.empty()) {
    const auto letters =
        static_cast<std::size_t>(std::ranges::find_if_not(markup, is_letter) - markup.begin());
    const std::string_view piece = markup.substr(0, std::max({letters, name_length(markup), std::size_t{1}}));
    text += letters == 0 ? std::string(piece) : fmt::format("{}{}{}", kStart, piece, kEnd);
    markup.remove_prefix(piece.size());
  }
  return text;
}

std::string accented(std::string_view markup) {
  std::string text;
  int thirds_owed = 1;  // Each character owes a third of one, and vowels pay by doubling.
  while (!markup.empty()) {
    const std::size_t name = name_length(markup);
    const std::size_t vowel = kVowels.find(markup.front());
    if (name == 0 && markup.front() != '*') ++thirds_owed;
    if (vowel == std::string_view::npos) {
      text += markup.substr(0, std::max<std::size_t>(name, 1));
    } else {
      text += kAccented.at(vowel);
      for (; thirds_owed >= 3; thirds_owed -= 3) text += kAccented.at(vowel);
    }
    markup.remove_prefix(std::max<std::size_t>(name, 1));
  }
  return text;
}

}  // namespace

Pseudo pseudo_for(std::string_view tag) {
  if (tag == "en-XA") return Pseudo::accented;
  return tag == "ar-XB" ? Pseudo::mirrored : Pseudo::none;
}

std::string pseudo_translate(std::string_view markup, Pseudo pseudo) {
  if (pseudo == Pseudo::none) return std::string(markup);
  return pseudo == Pseudo::accented ? accented(markup) : mirrored(markup);
}

}  // namespace hustings
