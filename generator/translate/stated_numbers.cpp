#include "generator/translate/stated_numbers.hpp"

#include <glib.h>

#include <algorithm>
#include <map>

namespace hustings {
namespace {

using Set = std::set<std::string>;

constexpr int kLargestInflected = 12;

/// The numbers in digits of any script, without the marks that group them, which differ by language.
Set numbers_in(const std::string& words) {
  const std::u32string_view marks = U",. \u00A0\u202F\u066B\u066C";
  Set numbers;
  std::string digits;
  const auto digit_at = [](const char* at) { return g_unichar_digit_value(g_utf8_get_char(at)); };
  const auto digits_from = [&](const char* at) {
    int count = 0;
    for (; digit_at(at) >= 0; at = g_utf8_offset_to_pointer(at, 1)) ++count;
    return count;
  };
  const std::string closed = words + "\n";
  for (const char* at = closed.c_str(); *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
    const char32_t character = g_utf8_get_char(at);
    const bool may_join = !digits.empty() && marks.find(character) != std::u32string_view::npos;
    const int following = may_join ? digits_from(g_utf8_offset_to_pointer(at, 1)) : 0;
    if (digit_at(at) >= 0) {
      digits += static_cast<char>('0' + digit_at(at));
    } else if (following > 0 && following != 3 && g_unichar_isspace(character) == FALSE) {
      digits += '.';
    } else if (following != 3 && !digits.empty()) {
      numbers.insert(std::exchange(digits, {}));
    }
  }
  return numbers;
}

std::string plain(const std::string& words) { return replaced(folded(words), "\u00AD", ""); }

/// English has words for numbers that are not their names.
Names words_for(std::int64_t number, const Language& language) {
  static const std::map<std::int64_t, Names> kEnglish{
      {2, {"twice", "both", "doubl", "pair", "couple", "half", "halve"}},
      {3, {"thrice", "tripl", "trio"}},
      {4, {"quadrupl", "quarter"}},
      {12, {"dozen"}},
      {50, {"half"}},
      {100, {"hundred"}},
      {1000, {"thousand"}}};
  Names words = language.number_words().every_form(static_cast<double>(number));
  if (kEnglish.contains(number) && is_written_alike(language.tag(), "en"))
    words.insert(words.end(), kEnglish.at(number).begin(), kEnglish.at(number).end());
  std::ranges::transform(words, words.begin(), plain);
  return words;
}

/// Where words are not parted by spaces, or take prefixes, one may start anywhere.
bool has_number_word(const std::string& text, const std::string& word, bool may_go_on) {
  const auto continues = [](char32_t code) {
    const GUnicodeScript script = g_unichar_get_script(code);
    return g_unichar_isalpha(code) != FALSE &&
           (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_CYRILLIC ||
            script == G_UNICODE_SCRIPT_GREEK);
  };
  for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    if (!continues(character_before(text, at)) &&
        (may_go_on || !continues(character_at(text, at + word.size()))))
      return true;
  }
  return false;
}

/// The word may be inflected, but "sixty" and "twenty-six" do not state six.
bool spells(std::int64_t number, const WordsIn& text, bool may_be_inflected) {
  constexpr int kLargestLookalike = 100;
  return std::ranges::any_of(words_for(number, text.language), [&](const std::string& word) {
    std::string rest = plain(text.words);
    for (int other = kLargestLookalike; other > number && has_number_word(rest, word, may_be_inflected);
         --other) {
      const std::string longer = plain(text.language.spell_out(other, false));
      if (longer.find(word) != std::string::npos) rest = replaced(rest, longer, " ");
    }
    return has_number_word(rest, word, may_be_inflected);
  });
}

bool states(const std::string& number, const WordsIn& text) {
  const auto whole = whole_number(number);
  return numbers_in(text.words).contains(number) || (whole && spells(*whole, text, true));
}

/// Those in the digits of `text` that `other` does not state.
Names only_in(const WordsIn& text, const WordsIn& other) {
  Names numbers;
  for (const std::string& number : numbers_in(text.words)) {
    if (!text.implied.contains(number) && !states(number, other)) numbers.push_back(number);
  }
  return numbers;
}

bool spells_another_number(const WordsIn& translation, const WordsIn& source) {
  for (int number = 2; number <= kLargestInflected; ++number) {
    if (spells(number, translation, false) && !states(std::to_string(number), source)) return true;
  }
  return false;
}

}  // namespace

NumberChanges compare_numbers(const WordsIn& source, const WordsIn& translation) {
  NumberChanges changes{only_in(translation, source), only_in(source, translation), {}};
  if (changes.lost.empty()) {
    std::erase(changes.added, "1");  // It stands for "a", "each" and "once".
    return changes;
  }
  if (!changes.added.empty() || spells_another_number(translation, source)) return changes;
  // A noun in the dual needs no word for two.
  if (translation.language.plural_form(2, false) == "two") std::erase(changes.lost, "2");
  const auto is_small = [](const std::string& number) {
    return whole_number(number).value_or(kLargestInflected + 1) <= kLargestInflected;
  };
  std::ranges::copy_if(changes.lost, std::back_inserter(changes.doubtful), is_small);
  std::erase_if(changes.lost, is_small);
  return changes;
}

}  // namespace hustings
