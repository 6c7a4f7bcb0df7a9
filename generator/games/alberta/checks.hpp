// The checks that only Alberta has.

#pragma once

#include "generator/games/alberta/data.hpp"
#include "generator/rules/play_checks.hpp"

namespace hustings::alberta {

/// The checks of the board and the deck, which need no play.
void check_design(const Campaign& campaign, const Data& data, Findings& findings);

/// With the rolled start and with the flat one.
std::vector<Variant<Campaign>> every_setup(const Data& data, std::optional<std::size_t> ruling);
/// The checks that play the game, or count every election. `bots` may be null.
void check_play(const Data& data, const Policy<Campaign>* bots, const PlayChecks<Campaign>& checks,
                const CheckRequest& request, Findings& findings);
/// The debate's odds, and as written what comes of every vote split.
void note_exact_figures(const Data& data, const CheckRequest& request, Findings& findings);

}  // namespace hustings::alberta
