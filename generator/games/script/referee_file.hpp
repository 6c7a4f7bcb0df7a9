// Reading a script's referee.yaml.

#pragma once

#include "generator/games/script/data.hpp"
#include "generator/rules/printed_sheet.hpp"

namespace hustings::script {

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

/// Gives `data` the tables too, if they are sound.
RefereeFile read_referee_file(const Node& file, Data& data, Diagnostics& diagnostics);

}  // namespace hustings::script
