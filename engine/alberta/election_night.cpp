#include "engine/alberta/election_night.hpp"

#include <algorithm>

namespace hustings::alberta {
namespace {

using Stage = Count::Stage;

void get_stuck(Count& count, Ruling gap) {
  count.stage = Stage::stuck;
  count.gap = gap;
}

void shift(PerParty<int>& counts, Party gainer, Party loser, int amount) {
  counts[gainer] += amount;
  counts[loser] -= amount;
}

Parties above_zero(const PerParty<int>& counts, Parties among = kAllParties) {
  return among.where([&](Party party) { return counts[party] > 0; });
}

}  // namespace

Count ElectionNight::begin(const FinalTable& table) const {
  Count count;
  count.incumbent = table.incumbent;
  count.oil = table.oil;
  count.undecided = kEveryone - total(table.polls);
  count.vote = table.polls;
  const Parties biggest_piles = most(table.waffle);
  choose(count, Stage::waffle, count.undecided == 0 ? Parties{biggest_piles.front()} : biggest_piles);
  return count;
}

void ElectionNight::roll(Count& count, Die roll) const {
  const Party shown = as_party(shown_by(roll));
  const bool for_oil = count.stage == Stage::oil_bust || count.stage == Stage::oil_boom;
  if (count.eligible.has(shown)) {
    settle(count, shown);
  } else if (for_oil && shown == count.incumbent && rules_.rulings[Ruling::oil_self] == Reading::none) {
    get_stuck(count, Ruling::oil_self);
  }
}

Parties ElectionNight::partners(const Count& count) const {
  if (has_majority(count)) return {};
  return rivals_of(count.leader).where([&](Party rival) {
    return count.seats[count.leader] + count.seats[rival] >= rules_.seats.majority;
  });
}

void ElectionNight::choose(Count& count, Stage stage, Parties eligible) const {
  count.stage = stage;
  count.eligible = eligible;
  if (eligible.single()) settle(count, eligible.front());
}

void ElectionNight::settle(Count& count, Party chosen) const {
  switch (count.stage) {
    case Stage::waffle:
      count.waffle_winner = chosen;
      count.vote[chosen] += count.undecided;
      count.after_waffle = count.vote;
      check_oil(count);
      break;
    case Stage::oil_bust:
      shift(count.vote, chosen, count.incumbent, count.oil_owed);
      find_leader(count);
      break;
    case Stage::oil_boom: {
      const int points = std::min(count.oil_owed, count.vote[chosen]);
      shift(count.vote, count.incumbent, chosen, points);
      count.oil_owed -= points;
      collect_boom(count);
      break;
    }
    case Stage::leader:
      count.leader = chosen;
      award_seats(count);
      break;
    case Stage::correction:
      count.seats[chosen] += total(count.seats) < rules_.seats.total ? 1 : -1;
      correct_total(count);
      break;
    case Stage::done:
    case Stage::stuck: break;
  }
}

void ElectionNight::check_oil(Count& count) const {
  count.oil_owed = rules_.oil.swing;
  if (rules_.oil.is_boom(count.oil)) {
    collect_boom(count);
    return;
  }
  if (rules_.rulings[Ruling::oil_short] != Reading::none) {
    count.oil_owed = std::min(count.oil_owed, count.vote[count.incumbent]);
  }
  if (rules_.oil.is_bust(count.oil) && count.oil_owed > 0) {
    choose(count, Stage::oil_bust, rivals_of(count.incumbent));
  } else {
    find_leader(count);
  }
}

void ElectionNight::collect_boom(Count& count) const {
  const Parties payers = above_zero(count.vote, rivals_of(count.incumbent));
  if (count.oil_owed > 0 && !payers.empty()) {
    choose(count, Stage::oil_boom, payers);
  } else {
    find_leader(count);
  }
}

void ElectionNight::find_leader(Count& count) const {
  const Parties largest = most(count.vote);
  if (!largest.single() && rules_.rulings[Ruling::lead_tie] == Reading::none) {
    get_stuck(count, Ruling::lead_tie);
  } else {
    choose(count, Stage::leader, largest);
  }
}

void ElectionNight::award_seats(Count& count) const {
  for (const Party party : kAllParties) count.by_vote[party] = rules_.seats_for(count.vote[party]);
  count.seats = count.by_vote;
  const int bonus = rules_.seats.bonus_per_rival;
  const Reading short_seats = rules_.rulings[Ruling::short_seats];
  for (const Party rival : rivals_of(count.leader)) {
    const int given = short_seats == Reading::none ? bonus : std::min(bonus, count.seats[rival]);
    count.seats[rival] -= given;
    count.seats[count.leader] += short_seats == Reading::full_bonus ? bonus : given;
  }
  count.after_bonus = count.seats;
  correct_total(count);
}

void ElectionNight::correct_total(Count& count) const {
  const int counted = total(count.seats);
  if (counted == rules_.seats.total || rules_.rulings[Ruling::seat_total] == Reading::none) {
    count.stage = Stage::done;
    return;
  }
  const Parties eligible = above_zero(counted < rules_.seats.total ? count.vote : count.seats);
  if (eligible.single()) {
    // It would be alone for every seat, and there may be thousands.
    count.seats[eligible.front()] += rules_.seats.total - counted;
    count.stage = Stage::done;
  } else {
    choose(count, Stage::correction, eligible);
  }
}

}  // namespace hustings::alberta
