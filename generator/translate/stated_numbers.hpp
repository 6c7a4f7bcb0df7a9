// Whether a translation states the numbers of its source.

#pragma once

#include <set>
#include <string>

#include "generator/l10n/language.hpp"

namespace hustings {

/// The words of a message, without its placeholders, icons and links.
struct WordsIn {
  const std::string& words;
  const Language& language;
  std::set<std::string> implied{};  ///< Numbers that it may state or not, such as those of a plural's cases.
};

/// Numbers are in plain digits.
struct NumberChanges {
  Names added;     ///< The translation has them, and its source cannot be seen to.
  Names lost;      ///< The other way round.
  Names doubtful;  ///< Lost, but so small that they may be in a form of word that ICU does not know.
};

NumberChanges compare_numbers(const WordsIn& source, const WordsIn& translation);

}  // namespace hustings
