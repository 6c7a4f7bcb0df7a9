#include "generator/games/superdelegate/narrator.hpp"

#include <fmt/format.h>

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

std::string NominationNarrator::table(const State& state, Players bots, const Say& say) const {
  const Rules& rules = game_.rules();
  const auto nominee = state.race.nominee(rules);
  const auto turn = static_cast<std::size_t>(state.race.played);
  const std::string place = turn < data_.calendar.size() && !state.race.has_ended(rules)
                                ? say(data_.calendar[turn].member("name", {}))
                                : "extra ballot";
  std::string text =
      nominee ? "" : fmt::format("  Turn {}: {}. The race ends at {}.\n", turn + 1, place, rules.race.target);
  for (const Candidate candidate : kCandidates) {
    const int delegates = state.race.delegates[candidate];
    text += fmt::format(
        "  Delegates for {}: {}{}.\n", id_of(candidate), delegates,
        nominee ? "" : fmt::format(", so it rolls {}d{}", rules.dice_for(delegates), Die::kSides));
  }
  text += fmt::format("  {:<16}Stars on A  Stars on B{}\n", "", nominee ? "  Score" : "");
  for (const Player player : Players::first(game_.players())) {
    const PerCandidate<int>& stars = state.stars.drawn[player];
    text += fmt::format(
        "  {:<16}{:>10}{:>12}{}\n",
        fmt::format("Player {} ({})", static_cast<int>(player) + 1, bots.has(player) ? "bot" : "you"),
        stars[Candidate::a], stars[Candidate::b],
        nominee ? fmt::format("{:>7}", state.stars.points(rules, *nominee, player)) : "");
  }
  return text;
}

std::string NominationNarrator::question(const State& state) const {
  return fmt::format("Player {}, whom do you back?", static_cast<int>(state.prompt.player) + 1);
}

std::string NominationNarrator::offer(const State& /*state*/, Move move, const Say& /*say*/) const {
  return id_of(static_cast<Candidate>(move.value));
}

std::string NominationNarrator::announce(const State& before, Move move, const State& after,
                                         const Say& /*say*/) const {
  if (move.kind == Move::Kind::vote) return tell(before, move, after) + "\n";
  if (before.dice_left > 1) return {};
  const int total = before.totals[before.rolling] + move.value;
  std::string line = fmt::format("{} rolls {} in all.\n", id_of(before.rolling), total);
  const auto winner = ahead({{before.totals[Candidate::a], total}});
  if (before.rolling == Candidate::a) return line;
  return line + (winner ? fmt::format("{} wins the primary, and {} more.\n", id_of(*winner),
                                      game_.rules().race.bonus)
                        : "The primary is tied.\n");
}

}  // namespace hustings::superdelegate
