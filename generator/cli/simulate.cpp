#include <fmt/core.h>

#include <algorithm>

#include "generator/cli/command.hpp"

namespace hustings {
namespace {

constexpr std::int64_t kUsualGames = 10'000;

std::string in_percent(const Estimate& estimate) {
  return fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * estimate.share, 100 * estimate.low,
                     100 * estimate.high);
}

Record as_record(const Estimate& estimate) {
  return {{"share", estimate.share}, {"low", estimate.low}, {"high", estimate.high}};
}

Report describe(const Simulation& simulation, std::int64_t seed) {
  const Tally& tally = simulation.tally;
  std::size_t width = std::string_view("Player").size();
  for (const std::string& player : simulation.players) width = std::max(width, player.size());
  const auto row = [&](std::string_view player, std::string_view policy, std::string_view first,
                       std::string_view wins) {
    return fmt::format("{:<{}}  {:<7}  {:<23}  {}\n", player, width, policy, first, wins);
  };

  std::string text = fmt::format("{} {} from seed {}, with 95% intervals\n\n", tally.games,
                                 tally.games == 1 ? "game" : "games", seed) +
                     row("Player", "Policy", " First", " Wins");
  Record first;
  Record wins;
  Record policies;
  for (std::size_t i = 0; i < simulation.players.size(); ++i) {
    const std::string& id = simulation.players[i];
    const Estimate comes_first = estimate(tally.first[static_cast<Player>(i)], tally.games);
    const Estimate really_wins = estimate(tally.wins[static_cast<Player>(i)], tally.games);
    text += row(id, simulation.policies[i], in_percent(comes_first), in_percent(really_wins));
    first.emplace_back(id, as_record(comes_first));
    wins.emplace_back(id, as_record(really_wins));
    policies.emplace_back(id, simulation.policies[i]);
  }
  const double mean = tally.rounds.mean();
  text += fmt::format(
      "\nNobody won {:.1f}% of games. A game took {:.2f} rounds, give or take {:.2f}, and {:.0f} moves.\n",
      100 * estimate(tally.no_winner, tally.games).share, mean, tally.rounds.margin(),
      static_cast<double>(tally.moves) / static_cast<double>(tally.games));
  return {text,
          {{"games", tally.games},
           {"seed", seed},
           {"moves", tally.moves},
           {"no_winner", tally.no_winner},
           {"unfinished", tally.unfinished},
           {"rounds", Record{{"mean", mean},
                             {"low", mean - tally.rounds.margin()},
                             {"high", mean + tally.rounds.margin()}}},
           {"policies", policies},
           {"first", first},
           {"wins", wins}}};
}

class SimulateCommand final : public ReportCommand {
 public:
  std::string name() const override { return "simulate"; }
  std::string summary() const override { return "Play many games and report who wins"; }

 private:
  void declare_own(Arguments& arguments) override {
    arguments.number("--games", games_, 1, 1'000'000'000,
                     fmt::format("How many games to play (default: {})", kUsualGames));
    arguments.number("--seed", seed_, 0, kLargestSeed,
                     fmt::format("The seed of the dice (default: {})", kUsualSeed));
    arguments.texts("--policy", "[PLAYER=]NAME", policies_,
                    "How all players, or one, play (default: random)");
    arguments.number("--players", players_, 1, kMaxPlayers, "How many play, in a game where that can vary");
  }

  Report report(const Kit& kit, Diagnostics& diagnostics) const override {
    const std::int64_t seed = seed_.value_or(kUsualSeed);
    SimulationRequest request{
        {games_.value_or(kUsualGames), static_cast<std::uint64_t>(seed), jobs()}, policies_, {}};
    if (players_) request.players = static_cast<int>(*players_);
    const Simulation simulation = kit.ruleset->simulate(request);
    if (simulation.tally.unfinished > 0) {
      diagnostics.warn({},
                       fmt::format("{} of {} games did not finish, and count for nobody",
                                   simulation.tally.unfinished, simulation.tally.games),
                       fmt::format("a game stops at a ruling that is 'none', or after {} moves", kMaxMoves));
    }
    return describe(simulation, seed);
  }

  std::optional<std::int64_t> games_;
  std::optional<std::int64_t> seed_;
  std::optional<std::int64_t> players_;
  Names policies_;
};

}  // namespace

std::unique_ptr<Command> simulate_command() { return std::make_unique<SimulateCommand>(); }

}  // namespace hustings
