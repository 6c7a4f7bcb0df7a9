// What can be worked out exactly of Alberta: every vote split, and the debate.

#pragma once

#include <cstdint>
#include <optional>

#include "engine/alberta/campaign.hpp"
#include "engine/core/parallel.hpp"

namespace hustings::alberta {

/// What the seat rules make of every way in which the vote can be split among the parties.
struct SeatSurvey {
  /// The splits with one kind of trouble.
  struct Trouble {
    std::int64_t splits = 0;
    std::optional<PerParty<int>> example;  ///< The most even of them.

    void add(const PerParty<int>& vote, std::int64_t count = 1);
  };

  std::int64_t splits = 0;
  std::int64_t splits_left = 0;  ///< Those that the budget did not reach.
  std::int64_t tied = 0;         ///< Splits with a tie for the lead.
  Trouble stuck;
  Trouble below_zero;
  Trouble off_total;
  int fewest_seats = 0;  ///< In a finished count.
  int most_seats = 0;

  SeatSurvey& operator+=(const SeatSurvey& other);
};

/// Counts every split, with every leader that a tie allows. The rolls that correct the total are followed in
/// every order for splits in descending order, and in one order for the rest, since the rules treat all
/// parties alike. The work has a budget, which is the same on any machine.
SeatSurvey survey_seats(const Rules& rules, const Workers& workers);

/// Each party's exact chance of winning the debate with no staff. They add up to less than one if ties get
/// stuck.
PerParty<double> debate_chances(const Campaign& campaign);

}  // namespace hustings::alberta
