// The words that headers and cells are known by.

#pragma once

#include <string_view>

#include "generator/kit/decks/role.hpp"

namespace hustings {

/// What a header's words suggest, in English and the commoner European languages.
struct Suggestion {
  Role role = Role::show;
  int rank = 0;  ///< Of several columns that suggest a role, the lowest takes it.
  /// Whether the word often means something else, as `power` and `amount` do, so that the cells must agree.
  bool is_doubtful = false;
};

/// Case, accents, separators, the word "card" and a number at the end make no difference.
std::optional<Suggestion> suggestion_of(std::string_view header);

/// A header's words, in lower case and without accents: `effectText2` has "effect", "text" and "2".
Names words_of_header(std::string_view header);
/// A header as a card prints it: `hit_points` is "Hit points".
std::string label_of_header(std::string_view header);

/// Whether it suggests a role, or is another word that often heads a column, such as "Suit".
bool is_header_word(std::string_view cell);
/// Whether a row that starts with this is about the other rows, as "Total" is.
bool is_summary_word(std::string_view cell);
/// Whether a cell says how far the work on a card has come, as "done" does.
bool is_progress_word(std::string_view cell);
/// Whether a cell is a tick or a cross, as "TRUE", "x" and "no" are, and which.
std::optional<bool> truth_of(std::string_view cell);
/// Whether a cell says only that there is nothing to say, as "-" and "n/a" do.
bool is_filler(std::string_view cell);

}  // namespace hustings
