#include "engine/alberta/worth.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hustings::alberta {
namespace {

constexpr double kRivals = kPartyCount - 1;
constexpr double kNoise = 1e-9;

struct Situation {
  Party party;
  bool incumbent;
  Condition::Kind standing;  // `first`, `last`, or `party` for neither.
  int oil;
};

class Appraiser {
 public:
  Appraiser(const Rules& rules, const Prices& prices, const Situation& situation, double second_card)
      : rules_(rules),
        prices_(prices),
        situation_(situation),
        traits_(rules.traits_of(situation.party)),
        second_card_(second_card) {}

  double worth(const Card& card) const {
    if (card.kind == Card::Kind::bozo && traits_.has(Trait::bozo_immune)) return 0;
    double sum = worth(card.effect) - card.salary;
    Traits hired = traits_;
    for (const TraitChange change : card.traits) hired.change(change);
    for (const TraitChange change : card.traits) {
      if (change.trait == Trait::dogwhistle_bonus && !hired.has(Trait::can_dogwhistle)) continue;
      sum += worth_of_change({change.trait, traits_[change.trait]}, hired[change.trait], prices_);
    }
    return sum;
  }

 private:
  double worth(const Effect& effect) const {
    double sum = 0;
    for (const Step& step : effect) sum += worth(step);
    return sum;
  }

  double worth(const Step& step) const {
    const double sides = step.whom == Whom::each ? kRivals : 1;
    switch (step.kind) {
      case Step::Kind::gain: return step.amount * sides;
      case Step::Kind::lose: return -step.amount * sides;
      case Step::Kind::money: return step.amount;
      case Step::Kind::take_money: return step.amount * sides;
      case Step::Kind::rival_misses: return -step.amount * sides * prices_.missed_turn / kRivals;
      case Step::Kind::draw: return second_card_;
      case Step::Kind::pay: return -step.amount;
      case Step::Kind::waffle: return step.amount * prices_.waffle;
      case Step::Kind::miss: return step.amount * prices_.missed_turn;
      case Step::Kind::move: return step.amount * prices_.space;
      case Step::Kind::lake:
        return traits_.has(Trait::lake_immune) ? 0 : rules_.oppo.missed_turns * prices_.missed_turn;
      case Step::Kind::oil: return worth_of_oil(step.amount);
      case Step::Kind::when: return worth(step.branches[holds(step.condition) ? 0 : 1]);
      case Step::Kind::roll: return worth_of_roll(step);
      case Step::Kind::choose: break;
    }
    double best = worth(step.branches.front());
    for (const Effect& option : step.branches) best = std::max(best, worth(option));
    return best;
  }

  double worth_of_roll(const Step& step) const {
    double sum = 0;
    for (const std::uint8_t row : step.rows) sum += worth(step.branches[row]);
    return sum / Die::kSides;
  }

  double worth_of_oil(int dollars) const {
    const double moved =
        std::clamp(situation_.oil + dollars, rules_.oil.min, rules_.oil.max) - situation_.oil;
    return moved / rules_.oil.step * prices_.oil_step * (situation_.incumbent ? 1 : -1 / kRivals);
  }

  bool holds(const Condition& condition) const {
    switch (condition.kind) {
      case Condition::Kind::party: return condition.parties.has(situation_.party);
      case Condition::Kind::incumbent: return situation_.incumbent;
      case Condition::Kind::oil_bust: return rules_.oil.is_bust(situation_.oil);
      case Condition::Kind::oil_boom: return rules_.oil.is_boom(situation_.oil);
      case Condition::Kind::money: return traits_[Trait::start_money] >= condition.coins;
      default: return situation_.standing == condition.kind;
    }
  }

  const Rules& rules_;
  const Prices& prices_;
  Situation situation_;
  Traits traits_;
  double second_card_;
};

/// The trait with which staff make up for baggage that only baggage can have.
Trait remedy_for(Trait trait) {
  if (trait == Trait::oppo_hit_from) return Trait::oppo_guard;
  if (trait == Trait::start_money) return Trait::fundraise_bonus;
  return trait == Trait::start_waffle ? Trait::pamphlet_bonus : trait;
}

/// The mean of `measure(worth)` over all cards and situations.
double mean_over_draws(const std::vector<Card>& deck, Party party, const Rules& rules, const Prices& prices,
                       double (*measure)(double), double second_card) {
  constexpr double kOneParty = 1.0 / kPartyCount;
  constexpr std::array kStandings{std::pair(Condition::Kind::first, kOneParty),
                                  std::pair(Condition::Kind::last, kOneParty),
                                  std::pair(Condition::Kind::party, 1 - 2 * kOneParty)};
  double sum = 0;
  double draws = 0;
  for (const bool incumbent : {true, false}) {
    for (const auto& [standing, chance] : kStandings) {
      for (int oil = rules.oil.min; oil <= rules.oil.max; oil += rules.oil.step) {
        const Appraiser appraiser(rules, prices, {party, incumbent, standing, oil}, second_card);
        const double weight = chance * (incumbent ? kOneParty : 1 - kOneParty);
        for (const Card& card : deck) sum += weight * measure(appraiser.worth(card));
        draws += weight * static_cast<double>(deck.size());
      }
    }
  }
  return sum / draws;
}

double itself(double worth) { return worth; }

/// A card that another brings is taken to bring no third.
double worth_of_second_card(const std::vector<Card>& deck, Party party, const Rules& rules,
                            const Prices& prices) {
  return mean_over_draws(deck, party, rules, prices, itself, 0);
}

}  // namespace

double worth_of_change(TraitChange before, int after, const Prices& prices) {
  const int change = after - before.value;
  const bool adds_up = kTraits[before.trait].kind == TraitSpec::Kind::bonus;
  return (adds_up ? change : std::clamp(change, -1, 1)) * prices.traits[before.trait];
}

double helping_share(const std::vector<Card>& deck, Party party, const Rules& rules, const Prices& prices) {
  return mean_over_draws(
      deck, party, rules, prices, [](double worth) { return worth > kNoise ? 1.0 : 0.0; },
      worth_of_second_card(deck, party, rules, prices));
}

double mean_worth(const std::vector<Card>& deck, Party party, const Rules& rules, const Prices& prices) {
  return mean_over_draws(deck, party, rules, prices, itself,
                         worth_of_second_card(deck, party, rules, prices));
}

bool offsets(const Card& staff, const std::vector<TraitChange>& weakness) {
  const auto raises = [&](Trait trait, int above) {
    return std::ranges::any_of(
        staff.traits, [&](TraitChange change) { return change.trait == trait && change.value > above; });
  };
  if (weakness.empty()) return raises(Trait::bozo_immune, 0);
  return std::ranges::any_of(weakness, [&](TraitChange flaw) {
    return raises(remedy_for(flaw.trait), kTraits[flaw.trait].kind == TraitSpec::Kind::cap ? flaw.value : 0);
  });
}

}  // namespace hustings::alberta
