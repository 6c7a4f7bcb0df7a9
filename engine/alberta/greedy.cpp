#include "engine/alberta/greedy.hpp"

#include <algorithm>

namespace hustings::alberta {
namespace {

constexpr double kMeanRoll = (Die::kSides + 1) / 2.0;
constexpr double kMeanPace = 3;  // Of a leader who chooses between two dice, and is in no hurry.

/// Each one's chance of ending on top, where a gap of `spread` makes a party about 2.5 times less likely.
/// A power stands in for the exponential, whose last digits differ between platforms.
PerParty<double> chances_on_top(const PerParty<double>& scores, double spread) {
  const double best = std::ranges::max(scores);
  PerParty<double> chances;
  double sum = 0;
  for (const Party party : kAllParties) {
    const double root = 1 / (1 + (best - scores[party]) / (4 * spread));
    sum += chances[party] = root * root * root * root;
  }
  for (double& chance : chances.items) chance /= sum;
  return chances;
}

bool is_mid_turn(Phase phase) {
  return phase != Phase::movement_roll && phase != Phase::debate_roll && phase != Phase::count_roll &&
         phase < Phase::courtship;
}

}  // namespace

/// One leader's look ahead.
class GreedyCampaigner::Turn {
 public:
  Turn(const GreedyCampaigner& player, const Campaign& game, const State& start)
      : player_(player), game_(game), start_(start), me_(start.mover) {}

  std::pair<int, double> best_choice(const State& state, int depth) const {
    std::pair best{0, -1.0};
    const int choices = state.prompt.choices;
    for (int index = 0; index < choices; ++index) {
      const bool is_round_sum = index == 0 || index == choices / 2 || index == choices - 1;
      if (state.phase == Phase::ad_spend && !is_round_sum) continue;
      const double chance = after(state, index, depth);
      if (chance > best.second) best = {index, chance};
    }
    return best;
  }

 private:
  static constexpr int kDeepest = 4;  // Rerolls could go on for ever.

  double after(const State& before, int index, int depth) const {
    State state = before;
    game_.apply(state, Campaign::move(before, index));
    if (state.mover != me_) return chance_of_first(state, 0);
    if (state.phase == Phase::card_draw) return chance_of_first(state, player_.card_worth_[me_]);
    if (!is_mid_turn(state.phase) || depth == kDeepest) return chance_of_first(state, 0);
    if (state.prompt.kind == Prompt::Kind::decision) return best_choice(state, depth + 1).second;
    double sum = 0;
    int faces = 0;
    for (int face = 0; face < Die::kSides; ++face) {
      if (state.phase == Phase::card_rival_roll && !state.eligible.has(static_cast<Party>(face))) continue;
      sum += after(state, face, depth + 1);
      ++faces;
    }
    return sum / faces;
  }

  double turns_left(const State& state, Party party) const {
    if (game_.rules().quick.is_on) return turns_left_on_tour(state, party);
    return std::max(game_.board().election_day() - state.leaders[party].space - 2, 0) / kMeanRoll;
  }

  double turns_left_on_tour(const State& state, Party party) const {
    const Rules::Quick& quick = game_.rules().quick;
    const Board& board = game_.board();
    const auto stops_in = [](int spaces, int allowed) {
      return std::clamp((spaces - 1) / kMeanPace, 0.0, static_cast<double>(allowed));
    };
    const int goal = state.debate_held ? board.election_day() : board.debate;
    double stops = stops_in(goal - state.leaders[party].space, quick.stops - state.tour.stops);
    if (!state.debate_held) stops += stops_in(board.election_day() - board.debate, quick.stops);
    return party == state.tour.traveller ? stops : stops * quick.bots_per_stop / (kPartyCount - 1);
  }

  /// Prices are for the middle of a campaign, and staff are worth less as it runs out.
  double new_staff(const State& state) const {
    if (state.leaders[me_].traits == start_.leaders[me_].traits) return 0;
    double sum = 0;
    for (const Trait trait : SmallSet<Trait>::first(kTraitCount)) {
      if (trait == Trait::debate_bonus && state.debate_held) continue;
      if (trait == Trait::dogwhistle_bonus && !state.leaders[me_].traits.has(Trait::can_dogwhistle)) continue;
      sum += worth_of_change({trait, start_.leaders[me_].traits[trait]}, state.leaders[me_].traits[trait],
                             player_.prices_);
    }
    return sum * turns_left(state, me_) * kMeanRoll * 2 / game_.board().election_day();
  }

  /// From -1 for a sure bust to 1 for a sure boom. Early on, the price only hints at where it will end.
  double oil_outlook(const State& state, double turns) const {
    const Rules::Oil& oil = game_.rules().oil;
    const double zone = static_cast<int>(oil.is_boom(state.oil)) - static_cast<int>(oil.is_bust(state.oil));
    const double slope = (2.0 * state.oil - oil.min - oil.max) / std::max(oil.max - oil.min, 1);
    const double certainty = 1 / (1 + turns / 2);
    return certainty * zone + (1 - certainty) * slope * 2 / 3;
  }

  double chance_of_first(const State& state, double extra) const {
    const Rules& rules = game_.rules();
    PerParty<double> support;
    PerParty<double> piles;
    double turns = 0;
    for (const Party party : kAllParties) {
      const double own = turns_left(state, party);
      turns += own / kPartyCount;
      const double chance_to_spend = 0.9 * own / (own + 1);
      support[party] =
          state.polls[party] + state.leaders[party].money * rules.advertise.swing_per_coin * chance_to_spend;
      piles[party] = state.waffle[party];
    }
    // A turn is worth about a point, so time lost to a card's move counts.
    support[me_] += extra + new_staff(state) + turns_left(state, me_);
    support[me_] -= turns_left(start_, me_);
    const double oil_swing = rules.oil.swing * oil_outlook(state, turns);
    for (const Party party : kAllParties)
      support[party] += party == state.incumbent ? oil_swing : -oil_swing / (kPartyCount - 1);

    const PerParty<double> takes_waffle = chances_on_top(piles, 0.3 + turns / 5);
    double chance = 0;
    for (const Party party : kAllParties) {
      PerParty<double> vote = support;
      vote[party] += std::max(state.polls.undecided - turns / 2, state.polls.undecided / 2.0);
      chance += takes_waffle[party] * chances_on_top(vote, 2 + turns)[me_];
    }
    return chance;
  }

  const GreedyCampaigner& player_;
  const Campaign& game_;
  const State& start_;
  Party me_;
};

GreedyCampaigner::GreedyCampaigner(const Rules& rules, const std::vector<Card>& deck, const Prices& prices)
    : prices_(prices) {
  for (const Party party : kAllParties) card_worth_[party] = mean_worth(deck, party, rules, prices);
}

int GreedyCampaigner::choose(const Campaign& game, const State& view, Prompt prompt,
                             Random& /*random*/) const {
  if (prompt.choices == 1 || view.phase == Phase::coalition) return 0;
  if (view.phase != Phase::courtship) return Turn(*this, game, view).best_choice(view, 0).first;
  int smallest = 0;  // The partner who would ask for least.
  const auto seats = [&](int index) { return view.count.seats[static_cast<Party>(view.options[index])]; };
  for (int index = 1; index < view.options.size(); ++index) {
    if (seats(index) < seats(smallest)) smallest = index;
  }
  return smallest;
}

double campaign_reward(const State& state, Player who) {
  constexpr double kPrize = 10;
  const auto party = static_cast<Party>(who);
  const PerParty<int>& vote = state.count.vote;
  return vote[party] - vote[most(vote, rivals_of(party)).front()] + (state.winners.has(party) ? kPrize : 0);
}

}  // namespace hustings::alberta
