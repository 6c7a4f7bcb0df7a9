#include "generator/rules/simulation_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "generator/rules/seating.hpp"

namespace hustings {
namespace {

using Factor = Simulation::Factor;

Estimate share_of(const EnumArray<Player, std::int64_t, kMaxPlayers>& counts, std::size_t player,
                  const Tally& tally) {
  return estimate(counts[static_cast<Player>(player)], tally.games);
}

std::string in_words(const Estimate& share) {
  return fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * share.share, 100 * share.low, 100 * share.high);
}

std::string in_words(const Difference& effect) {
  return fmt::format("{:+5.1f}  ({:+.1f} to {:+.1f})", 100 * effect.change,
                     100 * (effect.change - effect.margin), 100 * (effect.change + effect.margin));
}

Value as_json(const Estimate& share) {
  return Record{{"share", share.share}, {"low", share.low}, {"high", share.high}};
}

Value as_json(const Difference& effect) {
  return Record{{"change", effect.change},
                {"low", effect.change - effect.margin},
                {"high", effect.change + effect.margin}};
}

Value as_json(const std::vector<Factor>& factors) {
  Record all;
  for (const auto& [id, name, effect] : factors) {
    all.emplace_back(id, Record{{"cases", effect.cases},
                                {"first", effect.cases == 0 ? Value() : as_json(effect.first)},
                                {"wins", effect.cases == 0 ? Value() : as_json(effect.wins)}});
  }
  return all;
}

/// Those that came up, best first.
std::vector<Factor> ranked(std::vector<Factor> factors) {
  std::erase_if(factors, [](const Factor& factor) { return factor.effect.cases == 0; });
  std::ranges::stable_sort(factors, std::greater(),
                           [](const Factor& factor) { return factor.effect.wins.change; });
  return factors;
}

std::string factor_table(const std::string& heading, const std::vector<Factor>& factors) {
  if (factors.empty()) return {};
  std::size_t width = heading.size();
  for (const Factor& factor : factors) width = std::max(width, factor.id.size());
  std::string text =
      fmt::format("\n{:<{}}  {:<25}  {}\n", heading, width, " First, in points", " Wins, in points");
  for (const auto& [id, name, effect] : factors)
    text += fmt::format("{:<{}}  {:<25}  {}\n", id, width, in_words(effect.first), in_words(effect.wins));
  return text;
}

std::string player_table(const Simulation& simulation) {
  std::size_t width = std::string_view("Player").size();
  for (const std::string& player : simulation.players) width = std::max(width, player.size());
  const auto row = [&](std::string_view player, std::string_view policy, std::string_view first,
                       std::string_view wins) {
    return fmt::format("{:<{}}  {:<7}  {:<23}  {}\n", player, width, policy, first, wins);
  };
  const Tally& tally = simulation.tally;
  std::string text = row("Player", "Policy", " First", " Wins");
  for (std::size_t i = 0; i < simulation.players.size(); ++i) {
    text += row(simulation.players[i], simulation.policies[i], in_words(share_of(tally.first, i, tally)),
                in_words(share_of(tally.wins, i, tally)));
  }
  return text;
}

double to_a_tenth(double share) { return std::round(1000 * share) / 10; }

Value printed(const Estimate& share) {
  return Record{{"share", percent(to_a_tenth(share.share))},
                {"low", percent(to_a_tenth(share.low))},
                {"high", percent(to_a_tenth(share.high))}};
}

Value printed(const Difference& effect) {
  return Record{{"change", to_a_tenth(effect.change)},
                {"low", to_a_tenth(effect.change - effect.margin)},
                {"high", to_a_tenth(effect.change + effect.margin)}};
}

/// `reach` is how far from zero a chart of them must go, in points.
Value printed(const std::vector<Factor>& factors) {
  List rows;
  double reach = 0;
  double reach_of_first = 0;
  for (const auto& [id, name, effect] : factors) {
    rows.emplace_back(Record{{"id", id},
                             {"name", name},
                             {"cases", effect.cases},
                             {"first", printed(effect.first)},
                             {"wins", printed(effect.wins)}});
    reach = std::max(reach, std::abs(effect.wins.change) + effect.wins.margin);
    reach_of_first = std::max(reach_of_first, std::abs(effect.first.change) + effect.first.margin);
  }
  return Record{{"rows", rows},
                {"reach", to_a_tenth(std::max(reach, reach_of_first))},
                {"reach_of_wins", to_a_tenth(reach)}};
}

/// Every length from the shortest to the longest, in at most 40 bins.
Value printed_lengths(const Tally& tally) {
  constexpr int kMostBins = 40;
  List bins;
  double tallest = 0;
  const int shortest = tally.lengths.empty() ? 1 : tally.lengths.begin()->first;
  const int longest = tally.lengths.empty() ? 0 : tally.lengths.rbegin()->first;
  const int step = (longest - shortest) / kMostBins + 1;
  for (int rounds = shortest; rounds <= longest; rounds += step) {
    std::int64_t games = 0;
    for (auto at = tally.lengths.lower_bound(rounds); at != tally.lengths.lower_bound(rounds + step); ++at)
      games += at->second;
    const double share = to_a_tenth(estimate(games, tally.games).share);
    tallest = std::max(tallest, share);
    bins.emplace_back(Record{{"rounds", rounds}, {"share", percent(share)}});
  }
  return Record{
      {"mean", std::round(10 * tally.rounds().mean()) / 10}, {"bins", bins}, {"tallest", percent(tallest)}};
}

}  // namespace

Report report_simulation(const Simulation& simulation, const SimulationRequest& request) {
  const Tally& tally = simulation.tally;
  const double mean = tally.rounds().mean();
  const auto seed = static_cast<std::int64_t>(request.run.seed);
  std::string text = fmt::format("{} {} from seed {}, with 95% intervals\n\n{}\n", tally.games,
                                 tally.games == 1 ? "game" : "games", seed, player_table(simulation));
  for (const Simulation::Ending& ending : simulation.endings) {
    if (ending.games)
      text += fmt::format("{} won {:.1f}% of games. ", ending.winner,
                          100 * estimate(*ending.games, tally.games).share);
  }
  text += fmt::format(
      "Nobody won {:.1f}% of games.\nA game took {:.2f} {}, give or take {:.2f}, and {:.0f} moves.\n",
      100 * estimate(tally.no_winner, tally.games).share, mean, simulation.counts_steps ? "steps" : "rounds",
      tally.rounds().margin(), static_cast<double>(tally.moves) / static_cast<double>(tally.games));
  text += factor_table("Worth of", ranked(simulation.factors)) +
          factor_table(simulation.cards_are_chosen ? "Getting" : "Drawing", ranked(simulation.cards));

  Record first;
  Record wins;
  Record policies;
  for (std::size_t i = 0; i < simulation.players.size(); ++i) {
    first.emplace_back(simulation.players[i], as_json(share_of(tally.first, i, tally)));
    wins.emplace_back(simulation.players[i], as_json(share_of(tally.wins, i, tally)));
    policies.emplace_back(simulation.players[i], simulation.policies[i]);
  }
  Record json{{"games", tally.games},
              {"seed", seed},
              {"level", id_of(request.level)},
              {"moves", tally.moves},
              {"no_winner", tally.no_winner},
              {"unfinished", tally.unfinished},
              {"rounds", Record{{"mean", mean},
                                {"low", mean - tally.rounds().margin()},
                                {"high", mean + tally.rounds().margin()}}},
              {"policies", policies},
              {"first", first},
              {"wins", wins}};
  for (const Simulation::Ending& ending : simulation.endings)
    json.emplace_back(ending.id, ending.games ? as_json(estimate(*ending.games, tally.games)) : Value());
  json.emplace_back("worth", as_json(simulation.factors));
  json.emplace_back("cards", as_json(simulation.cards));
  return {text, json};
}

Value simulation_values(const Simulation& simulation, const SimulationRequest& request) {
  const Tally& tally = simulation.tally;
  List players;
  double highest = 0;
  for (std::size_t i = 0; i < simulation.players.size(); ++i) {
    const Estimate first = share_of(tally.first, i, tally);
    const Estimate wins = share_of(tally.wins, i, tally);
    highest = std::max({highest, first.high, wins.high});
    players.emplace_back(Record{{"id", simulation.players[i]},
                                {"name", simulation.names.empty() ? Value() : simulation.names[i]},
                                {"policy", simulation.policies[i]},
                                {"first", printed(first)},
                                {"wins", printed(wins)}});
  }
  Record values{{"games", tally.games},
                {"seed", std::to_string(request.run.seed)},
                {"level", bots_among(simulation.policies).empty() ? Value() : id_of(request.level)},
                {"players", players},
                {"highest", percent(to_a_tenth(highest))},
                {"no_winner", printed(estimate(tally.no_winner, tally.games))},
                {"unfinished", tally.unfinished},
                {"counts_steps", simulation.counts_steps},
                {"factors_are_seats", simulation.factors_are_seats},
                {"cards_are_chosen", simulation.cards_are_chosen},
                {"length", printed_lengths(tally)},
                {"factors", printed(ranked(simulation.factors))},
                {"cards", printed(ranked(simulation.cards))}};
  List endings;
  for (const Simulation::Ending& ending : simulation.endings) {
    const Value result = ending.games ? printed(estimate(*ending.games, tally.games)) : Value();
    values.emplace_back(ending.id, result);
    if (ending.games)
      endings.emplace_back(Record{{"result", result}, {"label", ending.label}, {"icon", ending.icon}});
  }
  values.emplace_back("endings", endings);
  return values;
}

}  // namespace hustings
