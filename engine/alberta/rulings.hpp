// The gaps in Alberta's original rules, and their readings.

#pragma once

#include <cstdint>

#include "engine/core/enum_array.hpp"
#include "engine/core/ruling.hpp"

namespace hustings::alberta {

enum class Ruling : std::uint8_t {
  setup_repeat,
  incumbent_six,
  flat_start,
  no_action,
  doorknock_self,
  undecided_floor,
  ad_overspend,
  fundraise_all_tied,
  fundraise_broke,
  oil_range,
  oppo_immune,
  lake_waiting,
  debate_tie,
  election_overshoot,
  empty_deck,
  oil_self,
  oil_short,
  lead_tie,
  short_seats,
  seat_total,
};

enum class Reading : std::uint8_t {
  none,
  reroll,
  undecided_takes_rest,
  pass,
  no_change,
  gain_what_exists,
  allowed,
  capped,
  middle,
  last,
  stay_at_zero,
  clamp,
  illegal,
  support_only,
  waiting_counts,
  tied,
  all,
  stop,
  reshuffle,
  lose_what_it_has,
  random,
  give_what_they_have,
  full_bonus,
};

inline constexpr std::size_t kRulingCount = 20;
using Rulings = EnumArray<Ruling, Reading, kRulingCount>;

inline constexpr EnumArray<Ruling, RulingSpec<Reading>, kRulingCount> kRulings{{{
    {"setup-repeat", {{{"reroll", Reading::reroll}}}},
    {"incumbent-six", {{{"reroll", Reading::reroll}}}},
    {"flat-start", {{{"undecided-takes-rest", Reading::undecided_takes_rest}}}},
    {"no-action", {{{"pass", Reading::pass}}}},
    {"doorknock-self", {{{"no-change", Reading::no_change}, {"reroll", Reading::reroll}}}},
    {"undecided-floor", {{{"gain-what-exists", Reading::gain_what_exists}}}},
    {"ad-overspend", {{{"allowed", Reading::allowed}, {"capped", Reading::capped}}}},
    {"fundraise-all-tied", {{{"middle", Reading::middle}, {"last", Reading::last}}}},
    {"fundraise-broke", {{{"stay-at-zero", Reading::stay_at_zero}}}},
    {"oil-range", {{{"clamp", Reading::clamp}}}},
    {"oppo-immune", {{{"illegal", Reading::illegal}, {"support-only", Reading::support_only}}}},
    {"lake-waiting", {{{"waiting-counts", Reading::waiting_counts}}}},
    {"debate-tie", {{{"tied", Reading::tied}, {"all", Reading::all}}}},
    {"election-overshoot", {{{"stop", Reading::stop}}}},
    {"empty-deck", {{{"reshuffle", Reading::reshuffle}}}},
    {"oil-self", {{{"reroll", Reading::reroll}}}},
    {"oil-short", {{{"lose-what-it-has", Reading::lose_what_it_has}}}},
    {"lead-tie", {{{"random", Reading::random}}}},
    {"short-seats",
     {{{"give-what-they-have", Reading::give_what_they_have}, {"full-bonus", Reading::full_bonus}}}},
    {"seat-total", {{{"random", Reading::random}}}},
}}};

}  // namespace hustings::alberta
