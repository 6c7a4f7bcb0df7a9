// The judgement that Alberta's computer players use.

#pragma once

#include <vector>

#include "engine/alberta/campaign.hpp"
#include "engine/alberta/worth.hpp"
#include "engine/core/playout.hpp"

namespace hustings::alberta {

/// A sensible player. It looks to the end of its own turn, and takes what leaves it the best chance of coming
/// first, judged by support, the waffle, oil and cash. Staff and an unseen card count at the kit's prices.
class GreedyCampaigner final : public Policy<Campaign> {
 public:
  GreedyCampaigner(const Rules& rules, const std::vector<Card>& deck, const Prices& prices);

  int choose(const Campaign& game, const State& view, Prompt prompt, Random& random) const override;

 private:
  class Turn;

  Prices prices_;
  PerParty<double> card_worth_;
};

/// How well a finished campaign went for a party, for a search: its vote against the best rival's, and a
/// prize for winning.
double campaign_reward(const State& state, Player who);

}  // namespace hustings::alberta
