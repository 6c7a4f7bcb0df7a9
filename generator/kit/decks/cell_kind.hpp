// What a cell looks like.

#pragma once

#include <optional>
#include <string_view>

namespace hustings {

/// Digits, with the signs and marks that go with them: `-1`, `2.5`, `40%`.
bool is_figure(std::string_view cell);
bool is_address(std::string_view cell);
/// Whether it ends as a picture's file does, in a format that we read or not.
bool is_picture_file(std::string_view cell);
/// Several words, rather than a name or a value.
bool is_prose(std::string_view cell);
/// `3`, `3.0`, `3E0` or `x3`.
std::optional<int> quantity_in(std::string_view cell);

/// How much room a cell takes on a card, in characters.
struct CellLength {
  std::size_t whole = 0;
  std::size_t longest_word = 0;
};
CellLength length_of_markup(std::string_view markup);

}  // namespace hustings
