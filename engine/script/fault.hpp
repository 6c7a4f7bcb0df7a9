// What can go wrong in a script.

#pragma once

#include <compare>
#include <string>
#include <vector>

#include "engine/core/game.hpp"

namespace hustings::script {

inline constexpr Invariant kScriptErrors{"script-errors", "the script runs without an error"};
inline constexpr Invariant kLegalMove{"legal-move", "there is always a legal move"};
inline constexpr Invariant kStateInPosition{"state-in-position", "all that changes is in the position"};
inline constexpr Invariant kWithinLimits{"within-limits", "the script keeps within its limits"};
inline constexpr Invariant kRefereeTables{
    "referee-tables", "the referee's tables answer every question from what a bot can see"};

struct Line {
  std::size_t file = 0;  ///< Among the program's.
  int number = 0;

  auto operator<=>(const Line&) const = default;
};

struct ScriptFault {
  std::string id;  ///< Of the invariant that it breaks, or of the ruling that is lacking.
  std::string message{};
  std::string hint{};
  std::vector<Line> lines{};  ///< Where it happened, and then the calls that led there.

  std::string unknown{};  ///< A name that does not exist, where those in `known` do.
  std::vector<std::string> known{};
  std::string lacking_file{};  ///< What `require` asked for, which the program does not have.
  std::string question{};      ///< The referee's table that is to blame.
};

}  // namespace hustings::script
