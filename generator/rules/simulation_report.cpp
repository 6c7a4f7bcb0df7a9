#include "generator/rules/simulation_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "generator/rules/figures.hpp"
#include "generator/rules/seating.hpp"

namespace hustings {
namespace {

using Factor = Simulation::Factor;

Estimate share_of(const EnumArray<Player, std::int64_t, kMaxPlayers>& counts, std::size_t player,
                  const Tally& tally) {
  return estimate(counts[static_cast<Player>(player)], tally.finished());
}

Value factors_as_json(const std::vector<Factor>& factors) {
  Record all;
  for (const auto& [id, name, effect, deck, where] : factors) {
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
  for (const auto& [id, name, effect, deck, where] : factors)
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

/// Of all that the player did.
double share_of(const Simulation::Action& action, std::size_t player, const Simulation& simulation) {
  const auto seat = static_cast<Player>(player);
  std::int64_t all = 0;
  for (const Simulation::Action& each : simulation.actions) all += each.times[seat];
  return estimate(action.times[seat], all).share;
}

/// The commonest, for a table that is not too wide.
std::string action_table(const Simulation& simulation) {
  constexpr std::size_t kMostActions = 12;
  constexpr std::size_t kMostPlayers = 8;
  if (simulation.actions.empty() || simulation.players.size() > kMostPlayers) return {};
  std::vector<Simulation::Action> actions = simulation.actions;
  std::ranges::stable_sort(actions, std::greater(), [](const Simulation::Action& action) {
    return std::accumulate(action.times.begin(), action.times.end(), std::int64_t{0});
  });
  actions.resize(std::min(actions.size(), kMostActions));
  std::vector<Names> rows{{"Actions"}};
  rows.front().insert(rows.front().end(), simulation.players.begin(), simulation.players.end());
  for (const Simulation::Action& action : actions) {
    Names& row = rows.emplace_back(Names{action.id});
    for (std::size_t player = 0; player < simulation.players.size(); ++player)
      row.push_back(fmt::format("{:.1f}%", 100 * share_of(action, player, simulation)));
  }
  const std::size_t more = simulation.actions.size() - actions.size();
  return "\n" + text_table(rows) + (more == 0 ? "" : fmt::format("and {} rarer, which --json has\n", more));
}

Value actions_as_json(const Simulation& simulation) {
  Record by_player;
  for (std::size_t player = 0; player < simulation.players.size(); ++player) {
    Record shares;
    for (const Simulation::Action& action : simulation.actions)
      shares.emplace_back(action.id, share_of(action, player, simulation));
    by_player.emplace_back(simulation.players[player], std::move(shares));
  }
  return by_player;
}

/// `reach` is how far from zero a chart of them must go, in points.
Value printed_factors(const std::vector<Factor>& factors) {
  List rows;
  double reach = 0;
  double reach_of_first = 0;
  for (const auto& [id, name, effect, deck, where] : factors) {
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
    const double share = to_a_tenth(estimate(games, tally.finished()).share);
    tallest = std::max(tallest, share);
    bins.emplace_back(Record{{"rounds", rounds}, {"share", percent(share)}});
  }
  return Record{
      {"mean", std::round(10 * tally.rounds().mean()) / 10}, {"bins", bins}, {"tallest", percent(tallest)}};
}

std::string summary_of(const Simulation& simulation, std::int64_t seed) {
  const Tally& tally = simulation.tally;
  const std::string run =
      fmt::format("{} {} from seed {}", tally.games, tally.games == 1 ? "game" : "games", seed);
  if (tally.finished() == 0) return run + ". None finished, so there are no rates.\n";
  std::string text = run + ", with 95% intervals\n";
  if (tally.unfinished > 0) {
    text += fmt::format("Only {} finished. These rates are of those alone, and are not the game's.\n",
                        tally.finished());
  }
  text += "\n" + player_table(simulation) + "\n";
  for (const Simulation::Ending& ending : simulation.endings) {
    if (ending.games)
      text += fmt::format("{} won {:.1f}% of games. ", ending.winner,
                          100 * estimate(*ending.games, tally.finished()).share);
  }
  text += fmt::format(
      "Nobody won {:.1f}% of games.\nA game took {:.2f} {}, give or take {:.2f}, and {:.0f} moves.\n",
      100 * estimate(tally.no_winner, tally.finished()).share, tally.rounds().mean(),
      simulation.counts_steps ? "steps" : "rounds", tally.rounds().margin(),
      static_cast<double>(tally.moves) / static_cast<double>(tally.games));
  return text + action_table(simulation) + factor_table("Worth of", ranked(simulation.factors)) +
         factor_table(simulation.cards_are_chosen ? "Getting" : "Drawing", ranked(simulation.cards));
}

}  // namespace

Report report_simulation(const Simulation& simulation, const SimulationRequest& request) {
  const Tally& tally = simulation.tally;
  const double mean = tally.rounds().mean();
  const auto seed = static_cast<std::int64_t>(request.run.seed);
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
    json.emplace_back(ending.id, ending.games ? as_json(estimate(*ending.games, tally.finished())) : Value());
  json.emplace_back("worth", factors_as_json(simulation.factors));
  json.emplace_back("cards", factors_as_json(simulation.cards));
  json.emplace_back("actions", actions_as_json(simulation));
  return {summary_of(simulation, seed), json};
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
                {"no_winner", printed(estimate(tally.no_winner, tally.finished()))},
                {"unfinished", tally.unfinished},
                {"counts_steps", simulation.counts_steps},
                {"factors_are_seats", simulation.factors_are_seats},
                {"cards_are_chosen", simulation.cards_are_chosen},
                {"length", printed_lengths(tally)},
                {"factors", printed_factors(ranked(simulation.factors))},
                {"cards", printed_factors(ranked(simulation.cards))}};
  List endings;
  for (const Simulation::Ending& ending : simulation.endings) {
    const Value result = ending.games ? printed(estimate(*ending.games, tally.finished())) : Value();
    values.emplace_back(ending.id, result);
    if (ending.games)
      endings.emplace_back(Record{{"result", result}, {"label", ending.label}, {"icon", ending.icon}});
  }
  values.emplace_back("endings", endings);
  return values;
}

}  // namespace hustings
