#include "generator/check/typed_number.hpp"

#include <glib.h>

#include <algorithm>
#include <array>

#include "generator/l10n/markup.hpp"

namespace hustings {
namespace {

constexpr int kLeastWord = 2;  // "One" is too often no number.
constexpr int kGreatestWord = 20;
constexpr std::string_view kNoBreakSpace = "\u00A0";

bool is_letter(char c) { return g_ascii_isalpha(c) || static_cast<unsigned char>(c) >= 0x80U; }

bool skip(std::string_view& rest, std::string_view prefix) {
  const bool found = rest.starts_with(prefix);
  if (found) rest.remove_prefix(prefix.size());
  return found;
}

/// Reads the number in digits that `rest` starts with, and moves past it.
Number take_number(std::string_view& rest) {
  Number number{0, skip(rest, "$") ? Number::Unit::money : Number::Unit::none};
  double place = 0;
  for (; is_digit(rest, 0) || (rest.starts_with(',') && is_digit(rest, 3)) ||
         (rest.starts_with('.') && is_digit(rest, 1));
       rest.remove_prefix(1)) {
    if (rest[0] == '.') place = 1;
    if (!is_digit(rest, 0)) continue;
    place /= 10;
    number.amount =
        place > 0 ? number.amount + place * (rest[0] - '0') : number.amount * 10 + (rest[0] - '0');
  }
  if (number.unit == Number::Unit::money) {
    if (skip(rest, "k") || skip(rest, "K")) number.amount *= 1e3;
    if (skip(rest, "M") || skip(rest, " million")) number.amount *= 1e6;
  } else if (skip(rest, "%") || skip(rest, " %") || skip(rest, "\u00A0%") || skip(rest, " percent") ||
             skip(rest, " per cent")) {
    number.unit = Number::Unit::percent;
  }
  return number;
}

/// The length of a word, an escape, or the name of an icon or link. All else goes a byte at a time.
std::size_t token_length(std::string_view rest) {
  if (rest[0] == '\\') return std::min(rest.find_first_not_of("0123456789,.", 2), rest.size());
  if (rest[0] == ':' || rest[0] == '#')
    return std::min(rest.find_first_not_of(kNameCharacters, 1), rest.size());
  std::size_t length = 0;
  while (length < rest.size() && !rest.substr(length).starts_with(kNoBreakSpace) &&
         (is_letter(rest[length]) || is_digit(rest, length)))
    ++length;
  return rest.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : std::max<std::size_t>(length, 1);
}

}  // namespace

std::string first_word(std::string_view text) {
  while (skip(text, " ") || skip(text, "*") || skip(text, "-") || skip(text, kNoBreakSpace)) {
  }
  std::string word;
  for (const char c : text.substr(0, text.empty() ? 0 : token_length(text))) word += g_ascii_tolower(c);
  return word;
}

bool states_rules(const std::string& id) {
  return std::ranges::none_of(std::array{".title", ".flavour", ".name", ".short", ".mention", ".code"},
                              [&](const char* ending) { return id.ends_with(ending); });
}

void learn_nouns(const Pattern& pattern, const std::string& counted, Nouns& nouns) {
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const Segment& segment = pattern[i];
    const bool has_next = i + 1 < pattern.size() && pattern[i + 1].kind == Segment::Kind::literal;
    if (segment.kind == Segment::Kind::count && has_next)
      nouns[counted].insert(first_word(pattern[i + 1].text));
    for (const Segment::Case& each : segment.cases)
      learn_nouns(each.pattern, segment.kind == Segment::Kind::select ? counted : segment.text, nouns);
  }
}

NumberFinder::NumberFinder(const Language& language) {
  for (int number = kLeastWord; number <= kGreatestWord; ++number)
    words_.push_back(language.spell_out(number, false));
}

std::vector<TypedNumber> NumberFinder::find_in(const Pattern& pattern) const {
  std::vector<TypedNumber> found;
  for (const Segment& segment : pattern) {
    if (segment.kind == Segment::Kind::literal) add_from(segment.text, found);
    for (const Segment::Case& each : segment.cases) {
      for (TypedNumber& inner : find_in(each.pattern)) {
        const bool is_the_cases_own = each.key == "=" + Value(inner.number).as_name({}) ||
                                      (each.key == "one" && inner.number.amount == 1);
        if (!is_the_cases_own) found.push_back(std::move(inner));
      }
    }
  }
  return found;
}

void NumberFinder::add_from(const std::string& literal, std::vector<TypedNumber>& found) const {
  for (std::string_view rest = literal; !rest.empty();) {
    const std::string_view start = rest;
    const auto taken = [&] { return std::string(start.substr(0, start.size() - rest.size())); };
    if (is_digit(rest, rest[0] == '$' ? 1 : 0)) {
      const Number number = take_number(rest);
      found.push_back({taken(), number, false, first_word(rest)});
      continue;
    }
    rest.remove_prefix(token_length(rest));
    const auto word = std::ranges::find(words_, is_letter(start[0]) ? first_word(start) : "");
    if (word != words_.end())
      found.push_back(
          {taken(), {static_cast<double>(word - words_.begin() + kLeastWord)}, true, first_word(rest)});
  }
}

}  // namespace hustings
