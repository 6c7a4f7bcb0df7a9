// A script's faults as errors, with their places and the moves that lead to them.

#pragma once

#include "generator/games/script/data.hpp"

namespace hustings::script {

/// How many moves may be tried to shorten a game. A script's cost more than those of the games in C++.
inline constexpr int kShrinking = 400'000;

/// From the first word of the line to its end.
Location location_of(Line line, const Data& data);
/// Where the script first has this string in quotes, or nowhere.
Location place_of_string(const std::string& text, const Data& data);
Diagnostic diagnostic_of(const ScriptFault& fault, const Data& data);

inline constexpr Invariant kMessagesSaid{"messages-said", "the kit has words for all that is said"};
/// A call of `say` in the kit's words. Throws at its line if there are none.
Value worded(const Saying& saying, const Data& data);

/// Throws an error with a short game that has the same fault as these answers.
[[noreturn]] void fail_in_game(const Data& data, const ScriptGame& game, std::span<const int> answers,
                               const ScriptFault& fault);

/// A game in which every fault that stops the script is such an error.
Settings failing_settings(const Data& data, int players);
std::unique_ptr<const TablePolicy> failing_referee(const Data& data);

/// Plays a few games, and fails if the script keeps state outside its position, which would make a copy of
/// that position mean something else.
void require_state_in_position(const Data& data, int players);

}  // namespace hustings::script
