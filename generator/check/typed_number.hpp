// Finding the numbers that were typed into a message.

#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/l10n/language.hpp"
#include "generator/l10n/message_syntax.hpp"

namespace hustings {

/// A number that stands in a message's own words.
struct TypedNumber {
  std::string typed;
  Number number;
  bool in_words = false;
  std::string next_word;  ///< In lower case.
};

/// Finds numbers in digits, such as `6%`, `$500k` and `1,000`, and the language's words for two to twenty.
/// A plural case may state its own number, and a backslash before digits marks a number that is no rule's.
class NumberFinder {
 public:
  explicit NumberFinder(const Language& language);

  std::vector<TypedNumber> find_in(const Pattern& pattern) const;

 private:
  void add_from(const std::string& literal, std::vector<TypedNumber>& found) const;

  std::vector<std::string> words_;
};

/// Names, titles and flavour may say what they like.
bool states_rules(const std::string& id);

/// What each placeholder counts, by its name.
using Nouns = std::map<std::string, std::set<std::string>>;
/// Learns them from the word after each `#`: "seats", "turns".
void learn_nouns(const Pattern& pattern, const std::string& counted, Nouns& nouns);

/// The word that `text` starts with, after any spaces and markup, in lower case.
std::string first_word(std::string_view text);

}  // namespace hustings
