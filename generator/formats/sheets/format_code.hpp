// The pieces of a cell's number format.

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hustings {

/// The part of a number format's code that shows some of the numbers.
struct FormatSection {
  /// A character of the code, or text that is printed as it is.
  struct Token {
    char symbol = '\0';  ///< In lower case. `G` is for "General", and `M` for "AM/PM".
    std::string text{};
    bool is_elapsed = false;  ///< As `[h]` is, which counts on past a day.
  };
  struct Condition {
    std::string relation;
    double bound = 0;

    bool holds_for(double number) const;
  };

  std::vector<Token> tokens;
  std::optional<Condition> condition;

  bool has_any(std::string_view symbols) const;
};

/// Nothing if the code is not valid.
std::optional<std::vector<FormatSection>> parse_format_code(std::string_view code);

/// Days as a date or a time. Nothing if they are out of a spreadsheet's range.
std::optional<std::string> show_date_or_time(double days, const FormatSection& section, bool from_1904);

}  // namespace hustings
