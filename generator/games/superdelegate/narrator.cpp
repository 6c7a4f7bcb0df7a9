#include "generator/games/superdelegate/narrator.hpp"

#include <fmt/format.h>

#include "generator/rules/columns.hpp"

namespace hustings::superdelegate {
namespace {

int number_of(Player player) { return static_cast<int>(player) + 1; }
Candidate backed_by(Move move) { return static_cast<Candidate>(move.value); }

}  // namespace

std::string notation_of(Move move) {
  if (move.kind == Move::Kind::roll) return fmt::format("roll {}", move.value);
  return fmt::format("{} {}", move.kind == Move::Kind::stake ? "stake" : "vote", id_of(backed_by(move)));
}

std::string NominationNarrator::tell(const State& before, Move move, const State& after) const {
  if (move.kind != Move::Kind::roll) {
    return tell_(move.kind == Move::Kind::stake ? "staked" : "backed",
                 {{"turn", before.race.played + 1},
                  {"player", number_of(before.prompt.player)},
                  {"candidate", data_.letter_of(backed_by(move))}});
  }
  std::string line = tell_(before.dice_left == 1 ? "last-die" : "die",
                           {{"candidate", data_.letter_of(before.rolling)},
                            {"roll", move.value},
                            {"total", before.totals[before.rolling] + move.value}});
  if (after.race.played > before.race.played)
    line += " " + tell_("delegates", {{"a", after.race.delegates[Candidate::a]},
                                      {"b", after.race.delegates[Candidate::b]}});
  return line;
}

std::string NominationNarrator::result(const State& state) const {
  List winners;
  for (const Player player : state.winners)
    winners.emplace_back(tell_("player", {{"player", number_of(player)}}));
  return tell_("result",
               {{"candidate", data_.letter_of(*ahead(state.race.delegates))}, {"winners", winners}});
}

std::string NominationNarrator::table(const State& state, Players bots, const Say& /*say*/) const {
  const Rules& rules = game_.rules();
  const auto nominee = state.race.nominee(rules);
  const auto turn = static_cast<std::size_t>(state.race.played);
  const Value place = turn < data_.calendar.size() && !state.race.has_ended(rules)
                          ? data_.calendar[turn].member("name", {})
                          : Value(tell_("view.extra-ballot"));
  std::string text;
  if (!nominee)
    text = "  " +
           tell_("view.turn",
                 {{"turn", state.race.played + 1}, {"place", place}, {"target", rules.race.target}}) +
           "\n";
  for (const Candidate candidate : kCandidates) {
    const int delegates = state.race.delegates[candidate];
    text += "  " +
            tell_(nominee ? "view.delegates" : "view.delegates-and-dice",
                  {{"candidate", data_.letter_of(candidate)},
                   {"delegates", delegates},
                   {"count", rules.dice_for(delegates)}}) +
            "\n";
  }
  std::vector<Names> rows{{"", tell_("view.stars", {{"candidate", data_.letter_of(Candidate::a)}}),
                           tell_("view.stars", {{"candidate", data_.letter_of(Candidate::b)}})}};
  if (rules.stakes.is_on)
    rows.front().insert(rows.front().end(), {tell_("view.stakes-left"), tell_("view.winnings")});
  if (nominee) rows.front().push_back(tell_("view.score"));
  for (const Player player : Players::first(game_.players())) {
    const Stars& stars = state.stars;
    Names& row = rows.emplace_back(
        Names{tell_(bots.has(player) ? "view.bot" : "view.person", {{"player", number_of(player)}})});
    for (const int count : stars.drawn[player]) row.push_back(std::to_string(count));
    if (rules.stakes.is_on)
      row.insert(row.end(), {std::to_string(rules.stakes.each - stars.stakes[player]),
                             std::to_string(stars.winnings[player])});
    if (nominee) row.push_back(std::to_string(stars.points(rules, *nominee, player)));
  }
  return text + in_columns(rows, rows.front().size());
}

std::string NominationNarrator::question(const State& state) const {
  return tell_("ask.vote", {{"player", number_of(state.prompt.player)}});
}

std::string NominationNarrator::chance_question(const State& state) const {
  return tell_("ask.total", {{"candidate", data_.letter_of(state.rolling)}, {"count", state.dice_left}});
}

std::string NominationNarrator::offer(const State& state, Move move, const Say& /*say*/) const {
  if (move.kind != Move::Kind::stake) return tell_.say(data_.letter_of(backed_by(move)));
  const Rules& rules = game_.rules();
  const int prize = prize_for_stake(rules, backed_by(move), state.race.delegates);
  return tell_(
      "offer-stake",
      {{"candidate", data_.letter_of(backed_by(move))}, {"prize", prize}, {"loss", rules.stakes.loss}});
}

std::string NominationNarrator::help() const {
  return "\n" + tell_("goal") + "\n" +
         (game_.rules().stakes.is_on ? tell_("goal-of-stakes", {{"each", game_.rules().stakes.each}}) + "\n"
                                     : "");
}

std::string NominationNarrator::stakes_settled(const State& before, const State& after) const {
  std::string text;
  for (const Player player : after.race.played > before.race.played ? before.stakers : Players()) {
    const int change = after.stars.winnings[player] - before.stars.winnings[player];
    text += tell_(change > 0 ? "stake-won" : "stake-lost",
                  {{"player", number_of(player)}, {"amount", std::abs(change)}}) +
            "\n";
  }
  return text;
}

std::string NominationNarrator::announce(const State& before, Move move, const State& after,
                                         const Say& /*say*/) const {
  if (move.kind != Move::Kind::roll) return tell(before, move, after) + "\n";
  if (before.dice_left > 1) return {};
  const int total = before.totals[before.rolling] + move.value;
  std::string text =
      tell_("total", {{"candidate", data_.letter_of(before.rolling)}, {"total", total}}) + "\n";
  if (before.rolling == Candidate::a) return text;
  const auto winner = ahead({{before.totals[Candidate::a], total}});
  text += winner ? tell_("primary-won",
                         {{"candidate", data_.letter_of(*winner)}, {"bonus", game_.rules().race.bonus}})
                 : tell_("primary-tied");
  return text + "\n" + stakes_settled(before, after);
}

}  // namespace hustings::superdelegate
