// Election night at the terminal, step by step as the rulebook has it.

#include "generator/games/alberta/narrator.hpp"

namespace hustings::alberta {
namespace {

enum NightStep : std::uint8_t { kPolls, kWaffle, kOil, kSeats, kResult, kSteps };

int steps_done(const State& state) {
  const Count& count = state.count;
  if (total(count.vote) + count.undecided == 0) return 0;
  switch (count.stage) {
    case Count::Stage::waffle: return kWaffle;
    case Count::Stage::oil_bust:
    case Count::Stage::oil_boom: return kOil;
    case Count::Stage::leader: return kSeats;
    case Count::Stage::correction: return kResult;
    case Count::Stage::done: return kSteps;
    case Count::Stage::stuck: break;
  }
  return kWaffle;
}

}  // namespace

std::string CampaignNarrator::oil_step(const Count& count) const {
  const int swing = count.vote[count.incumbent] - count.after_waffle[count.incumbent];
  const Record facts{
      {"price", money(count.oil)}, {"party", name_of(count.incumbent)}, {"swing", percent(std::abs(swing))}};
  if (swing == 0) return tell_("night.oil-calm", facts);
  return tell_(swing > 0 ? "night.oil-boom" : "night.oil-bust", facts) + "\n    " +
         tell_("night.vote", {{"figures", by_party(count.vote)}});
}

std::string CampaignNarrator::night_step(int step, const State& state) const {
  const Count& count = state.count;
  const Value leader = name_of(count.leader);
  const auto seats = [&](const PerParty<int>& counts) {
    return "\n    " + tell_("night.seats", {{"figures", by_party(counts)}, {"total", total(counts)}});
  };
  switch (step) {
    case kPolls:
      return tell_("night.polls",
                   {{"figures", by_party(state.polls.parties)}, {"undecided", percent(count.undecided)}});
    case kWaffle:
      if (count.undecided == 0) return tell_("night.waffle-empty");
      return tell_("night.waffle", {{"party", name_of(count.waffle_winner)},
                                    {"undecided", percent(count.undecided)},
                                    {"to", percent(count.after_waffle[count.waffle_winner])}});
    case kOil: return oil_step(count);
    case kSeats:
      return tell_("night.leader", {{"party", leader}, {"vote", percent(count.vote[count.leader])}}) +
             seats(count.by_vote) + "\n  " +
             tell_("night.bonus", {{"party", leader},
                                   {"gain", count.after_bonus[count.leader] - count.by_vote[count.leader]}}) +
             seats(count.after_bonus);
    default: break;
  }
  const std::string correction =
      count.seats == count.after_bonus ? "" : tell_("night.corrected") + seats(count.seats) + "\n  ";
  const bool has_majority = ElectionNight(data_.rules).has_majority(count);
  return correction +
         tell_(
             has_majority ? "night.majority" : "night.minority",
             {{"party", leader}, {"won", count.seats[count.leader]}, {"needed", data_.rules.seats.majority}});
}

std::string CampaignNarrator::night_steps(const State& before, const State& after) const {
  std::string text;
  for (int step = steps_done(before); step < steps_done(after); ++step) {
    if (step == kPolls) text += "\n" + tell_("night.title") + "\n";
    text += "  " + night_step(step, after) + "\n";
  }
  return text;
}

}  // namespace hustings::alberta
