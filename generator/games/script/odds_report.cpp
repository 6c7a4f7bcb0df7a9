#include "generator/games/script/odds_report.hpp"

#include <fmt/format.h>

#include "engine/script/solve.hpp"
#include "generator/games/script/faults.hpp"

namespace hustings::script {
namespace {

using End = Exploration::End;

/// In the order of `Way`.
Names way_names() { return {"best", "referee", "random"}; }

[[noreturn]] void refuse_best(const std::string& reason) {
  fail_usage(
      "'best' has no exact meaning " + reason,
      "'simulate --policy search' estimates good play, and '--policy random' or 'referee' can be exact");
}

/// In a game of pure chance, it does not matter how anyone plays.
bool seems_to_ask(const ScriptGame& game) {
  constexpr std::uint64_t kGames = 20;
  for (std::uint64_t played = 0; played < kGames; ++played) {
    Random random = Random::for_game(0, played);
    State state = game.start();
    while (state.prompt.kind == Prompt::Kind::chance)
      game.apply(state, game.move(state, random.below(state.prompt.choices)));
    if (state.prompt.open()) return true;
  }
  return false;
}

void require_meaning_of_best(const Data& data, const Names& policies) {
  const auto best = std::ranges::count(policies, "best");
  if (best > 0 && data.definitions.unseen.exists()) refuse_best("in a game with hidden lists");
  if (best > 1 && policies.size() > 2) refuse_best("for several players in a game of more than two");
}

Report report_of(const Odds& odds, std::size_t positions, const Names& players, const Names& policies) {
  const auto count = static_cast<std::int64_t>(positions);
  std::string text =
      fmt::format("Exact odds, over {} positions\n\nPlayer  Policy   Wins\n", with_commas(count));
  Record wins;
  Record by_player;
  for (std::size_t i = 0; i < players.size(); ++i) {
    text += fmt::format("{:<6}  {:<7}  {:.7f}%\n", players[i], policies[i], 100 * odds.wins[i]);
    wins.emplace_back(players[i], odds.wins[i]);
    by_player.emplace_back(players[i], policies[i]);
  }
  text += fmt::format("\nNobody wins {:.7f}% of games.\n", 100 * odds.no_winner);
  text += odds.endless > 0 ? fmt::format("That includes {:.7f}% that never end.\n", 100 * odds.endless)
                           : fmt::format("A game takes {:.4f} steps on average.\n", odds.steps);
  return {text,
          {{"wins", wins},
           {"no_winner", odds.no_winner},
           {"endless", odds.endless},
           {"steps", odds.endless > 0 ? Value() : Value(odds.steps)},
           {"positions", count},
           {"policies", by_player}}};
}

}  // namespace

std::string why_unexplored(End end) {
  if (end == End::too_many_positions)
    return fmt::format("has more than the limit of {} positions", with_commas(kMostPositions));
  if (end == End::too_many_ways)
    return fmt::format("has a step that can go more than the limit of {} ways", with_commas(kMostWaysInStep));
  return "is past the limit of work and memory for exploring it";
}

Report report_odds(const OddsRequest& request, const Data& data) {
  if (!request.position.empty() || request.played != 0)
    fail_usage("--at and --played do not apply to a script", "its odds are those from the start");
  const int count = players_to_simulate(request.players, data.players);
  const Names players = numbered_players(count);
  const Names policies = assign_policies(players, request.policies, way_names());
  const ScriptGame game = data.game(failing_settings(data, count));
  const bool asks = seems_to_ask(game);
  if (asks) require_meaning_of_best(data, policies);

  Exploring exploring{{}, data.tables.get()};
  for (const std::string& policy : policies)
    exploring.ways.push_back(static_cast<Way>(choice_in_call(policy, way_names(), "policy")));
  Exploration explored = explore(game, exploring, request.workers);
  if (explored.end == End::fault) fail_in_game(data, game, explored.answers, explored.fault);
  if (explored.end == End::secret) refuse_best("in a game with secret choices or private draws");
  if (explored.end != End::whole) {
    fail_usage("there are no exact odds, as the game " + why_unexplored(explored.end),
               explored.end == End::too_many_ways
                   ? "'simulate' estimates them; or make each roll and reroll a step of its own"
                   : "'simulate' estimates them; or make the game smaller with --set");
  }
  if (std::ranges::count(explored.graph.nodes, Graph::Node::Kind::decision, &Graph::Node::kind) > 0)
    require_meaning_of_best(data, policies);
  const auto hero = static_cast<Player>(
      std::min(std::ranges::find(policies, "best") - policies.begin(), std::ssize(policies) - 1));
  const std::optional<Odds> odds = solve(std::move(explored.graph), count, hero, request.workers.stop);
  if (!odds)
    fail_usage("there are no exact odds, as the game goes round too often for them to settle",
               "'simulate' estimates them");
  return report_of(*odds, explored.positions, players, policies);
}

}  // namespace hustings::script
