// Counting an election night from a table's own figures.

#pragma once

#include <vector>

#include "generator/games/alberta/final_table.hpp"

namespace hustings::alberta {

/// What a roll at this stage is for: "to break the tie on the waffle".
std::string purpose_of(Count::Stage stage);

/// An election night, with every roll that it took.
struct CountedNight {
  struct Roll {
    Die die;
    Count::Stage stage;
    bool counted;  ///< False if it showed nobody eligible.
  };

  Count count;
  std::vector<Roll> rolls;
};

/// Throws at `where` if the count meets a ruling that is `none`.
CountedNight count_night(const Rules& rules, const FinalTable& table, DiceSource& dice,
                         const Location& where);

Report score_night(const Node& file, const Data& data, DiceSource& dice, Diagnostics& diagnostics);

}  // namespace hustings::alberta
