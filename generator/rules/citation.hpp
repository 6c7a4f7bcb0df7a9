// Naming the row of a referee sheet behind a bot's move.

#pragma once

#include <optional>
#include <string>

#include "generator/rules/printed_sheet.hpp"

namespace hustings {

/// How a recorded game has a bot's decision roll.
std::string decision_roll(Die roll);

/// "row UCP3; tie-break 1", which programs may read.
std::string cite(const PrintedSheet& sheet, const Verdict& verdict, std::optional<Die> roll);
/// Likewise for people, with the row's words.
std::string quote(const PrintedSheet& sheet, const Verdict& verdict, std::optional<Die> roll,
                  const Teller& tell);

}  // namespace hustings
