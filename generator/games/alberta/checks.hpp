#pragma once

#include "generator/games/alberta/data.hpp"

namespace hustings::alberta {

/// The checks of the board and the deck, which need no play.
void check_design(const Campaign& campaign, const Data& data, Findings& findings);

/// The checks that play the game, or count every election.
void check_play(const Data& data, const Policy<Campaign>* bots, const CheckRequest& request,
                Findings& findings);

}  // namespace hustings::alberta
