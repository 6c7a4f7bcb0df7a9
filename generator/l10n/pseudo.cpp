#include "generator/l10n/pseudo.hpp"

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

}  // namespace

std::string pseudo_translate(std::string_view markup) {
  std::string text;
  int thirds_owed = 1;  // Each character owes a third of one, and vowels pay by doubling.
  while (!markup.empty()) {
    const std::size_t name = name_length(markup);
    const std::size_t vowel = kVowels.find(markup.front());
    if (name == 0 && markup.front() != '*') ++thirds_owed;
    if (vowel == std::string_view::npos) {
      text += markup.substr(0, std::max<std::size_t>(name, 1));
    } else {
      for (text += kAccented.at(vowel); thirds_owed >= 3; thirds_owed -= 3) text += kAccented.at(vowel);
    }
    markup.remove_prefix(std::max<std::size_t>(name, 1));
  }
  return text;
}

}  // namespace hustings
