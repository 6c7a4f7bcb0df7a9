// Reading a script's referee.yaml.

#pragma once

#include "generator/games/script/data.hpp"
#include "generator/rules/printed_sheet.hpp"

namespace hustings::script {

inline constexpr const char* kOption = "option";
inline constexpr const char* kAny = "any";

struct RefereeFile {
  /// An option that a row names.
  struct Named {
    std::string question;
    std::string option;
    Location where;
  };

  PrintedSheet sheet;
  List tables{};  ///< As they are printed.
  std::vector<Named> named{};
  bool can_tie = false;  ///< Whether a row may find several options.
};

/// It has no cells if no deck has that column.
Measure measure_of_column(const std::string& name, const Program& program);
/// They know the order of the cards.
Tables tables_without_rows(const Program& program);

/// Gives `data` the tables too, if they are sound.
RefereeFile read_referee_file(const Node& file, Data& data, Diagnostics& diagnostics);

}  // namespace hustings::script
