// The checks that only Superdelegate has.

#pragma once

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/superdelegate/data.hpp"
#include "generator/rules/play_checks.hpp"

namespace hustings::superdelegate {

/// The smallest table that the rules allow, and the largest that the kit is printed for.
std::vector<Variant<Nomination>> every_table(const Data& data, std::optional<std::size_t> ruling);
/// How often the rules as written meet each kind of tie.
Finding exact_gaps(Rules rules);
/// The checks that play the game, or try every position.
void check_play(const Data& data, const PlayChecks<Nomination>& checks, const CheckRequest& request,
                Findings& findings);

}  // namespace hustings::superdelegate
