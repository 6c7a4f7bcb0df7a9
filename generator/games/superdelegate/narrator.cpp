#include "generator/games/superdelegate/narrator.hpp"

#include <fmt/format.h>

#include "generator/games/superdelegate/data.hpp"

namespace hustings::superdelegate {

std::string NominationNarrator::notation(Move move) const {
  return move.kind == Move::Kind::vote ? fmt::format("vote {}", id_of(static_cast<Candidate>(move.value)))
                                       : fmt::format("roll {}", move.value);
}

std::string NominationNarrator::tell(const State& before, Move move, const State& after) const {
  if (move.kind == Move::Kind::vote) {
    return fmt::format("Turn {}: player {} backs {}.", before.race.played + 1,
                       static_cast<int>(before.prompt.player) + 1, id_of(static_cast<Candidate>(move.value)));
  }
  std::string line = fmt::format("{} rolls {}", id_of(before.rolling), move.value);
  line += before.dice_left == 1
              ? fmt::format(", for a total of {}.", before.totals[before.rolling] + move.value)
              : ".";
  if (after.race.played > before.race.played) {
    line += fmt::format(" A has {} delegates and B has {}.", after.race.delegates[Candidate::a],
                        after.race.delegates[Candidate::b]);
  }
  return line;
}

std::string NominationNarrator::result(const State& state) const {
  Names winners;
  for (const Player player : state.winners)
    winners.push_back(fmt::format("player {}", static_cast<int>(player) + 1));
  return fmt::format("{} is the nominee. Won by: {}.", id_of(*ahead(state.race.delegates)),
                     fmt::join(winners, " and "));
}

}  // namespace hustings::superdelegate
