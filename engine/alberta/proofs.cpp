#include "engine/alberta/proofs.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "engine/core/parallel.hpp"

namespace hustings::alberta {
namespace {

int unevenness(const PerParty<int>& vote) { return std::ranges::max(vote) - std::ranges::min(vote); }

class SplitCounter {
 public:
  explicit SplitCounter(const Rules& rules) : rules_(rules), night_(rules) {}

  SeatSurvey count_all_with(int first) {
    const std::int64_t rest = kEveryone - first;
    steps_left_ = kStepsForSplit * (rest + 1) * (rest + 2) * (rest + 3) / 6 + kSpareSteps;
    for (int b = 0; first + b <= kEveryone; ++b) {
      for (int c = 0; first + b + c <= kEveryone; ++c) {
        for (int d = 0; first + b + c + d <= kEveryone; ++d)
          count({{first, b, c, d, kEveryone - first - b - c - d}});
      }
    }
    return survey_;
  }

 private:
  static constexpr std::int64_t kStepsForSplit = 50;
  static constexpr std::int64_t kSpareSteps = 1'000'000;
  static constexpr std::int64_t kStepsToRemember = 8;

  void count(const PerParty<int>& vote) {
    stuck_ = below_zero_ = off_total_ = false;
    every_order_ = std::ranges::is_sorted(vote, std::greater());
    visited_.clear();
    follow(night_.begin({vote, {}, {}, rules_.oil.bust_below}));
    if (stuck_) survey_.stuck.add(vote);
    if (below_zero_) survey_.below_zero.add(vote);
    if (off_total_) survey_.off_total.add(vote);
    if (steps_left_ < 0) {
      ++survey_.splits_left;
      return;
    }
    if (!most(vote).single()) ++survey_.tied;
    ++survey_.splits;
  }

  void follow(const Count& count) {
    steps_left_ -= every_order_ ? kStepsToRemember : 1;
    if (steps_left_ < 0) return;
    below_zero_ = below_zero_ || std::ranges::min(count.seats) < 0;
    if (count.stage == Count::Stage::done) {
      const int seats = total(count.seats);
      off_total_ = off_total_ || seats != rules_.seats.total;
      survey_.fewest_seats = survey_.most_seats == 0 ? seats : std::min(survey_.fewest_seats, seats);
      survey_.most_seats = std::max(survey_.most_seats, seats);
      return;
    }
    stuck_ = stuck_ || count.stage == Count::Stage::stuck || count.eligible.empty();
    const bool correcting = count.stage == Count::Stage::correction;
    if (stuck_ || (correcting && every_order_ && !visited_.insert(count.seats.items).second)) return;
    for (const Party party : count.eligible) {
      Count next = count;
      night_.roll(next, face_of(bloc(party)));
      follow(next);
      if (correcting && !every_order_) break;
    }
  }

  const Rules& rules_;
  ElectionNight night_;
  SeatSurvey survey_;
  std::int64_t steps_left_ = 0;
  bool stuck_ = false;
  bool below_zero_ = false;
  bool off_total_ = false;
  bool every_order_ = false;
  std::set<std::array<int, kPartyCount>> visited_;
};

/// One round of a debate: who wins it outright, and the rounds that its ties lead to.
struct Round {
  PerParty<double> wins;
  std::map<std::vector<Party>, std::pair<State, double>> ties;

  void add(const Campaign& campaign, const State& state, int rolls_left, double chance) {
    for (int face = 1; rolls_left > 0 && face <= Die::kSides; ++face) {
      State next = state;
      campaign.apply(next, Move::roll(Die(face)));
      add(campaign, next, rolls_left - 1, chance / Die::kSides);
    }
    if (rolls_left > 0 || state.phase == Phase::stuck) return;
    if (state.debate_held) {
      wins[most(state.debate_scores, state.debaters).front()] += chance;
      return;
    }
    std::vector<Party> tied;
    for (const Party party : state.debaters) tied.push_back(party);
    ties.try_emplace(tied, state, 0).first->second.second += chance;
  }
};

PerParty<double> chances_from(const Campaign& campaign, const State& start) {
  Round round;
  round.add(campaign, start, start.debaters.size(), 1);
  double repeats = 0;
  for (const auto& [tied, sequel] : round.ties) {
    const auto& [state, chance] = sequel;
    if (state.debaters == start.debaters) {
      repeats = chance;
      continue;
    }
    const PerParty<double> later = chances_from(campaign, state);
    for (const Party party : tied) round.wins[party] += chance * later[party];
  }
  for (const Party party : kAllParties) round.wins[party] /= 1 - repeats;
  return round.wins;
}

}  // namespace

void SeatSurvey::Trouble::add(const PerParty<int>& vote, std::int64_t count) {
  if (!example || unevenness(vote) < unevenness(*example)) example = vote;
  splits += count;
}

SeatSurvey& SeatSurvey::operator+=(const SeatSurvey& other) {
  if (other.most_seats > 0)
    fewest_seats = most_seats == 0 ? other.fewest_seats : std::min(fewest_seats, other.fewest_seats);
  most_seats = std::max(most_seats, other.most_seats);
  splits += other.splits;
  splits_left += other.splits_left;
  tied += other.tied;
  for (Trouble SeatSurvey::* const kind :
       {&SeatSurvey::stuck, &SeatSurvey::below_zero, &SeatSurvey::off_total}) {
    if ((other.*kind).example) (this->*kind).add(*(other.*kind).example, (other.*kind).splits);
  }
  return *this;
}

SeatSurvey survey_seats(const Rules& rules, const Workers& workers) {
  std::vector<SeatSurvey> parts(kEveryone + 1);
  parallel_for(parts.size(), workers, [&](std::size_t first) {
    parts[first] = SplitCounter(rules).count_all_with(static_cast<int>(first));
  });
  SeatSurvey whole;
  for (const SeatSurvey& part : parts) whole += part;
  return whole;
}

PerParty<double> debate_chances(const Campaign& campaign) {
  State state = campaign.start();
  for (const Party party : kAllParties) state.leaders[party].space = campaign.board().debate;
  --state.moving_leader().space;
  state.await_roll(Phase::movement_roll);
  campaign.apply(state, Move::roll(Die(1)));
  return chances_from(campaign, state);
}

}  // namespace hustings::alberta
