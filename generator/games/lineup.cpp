#include "generator/games/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hustings {

Player player_named(const std::string& id, const Names& players) {
  return static_cast<Player>(choice_in_call(id, players, "player"));
}

Names assign_policies(const Names& players, const Names& arguments) {
  const Names known{"random", "greedy", "search", "referee"};
  Names assigned(players.size());
  std::string usual = known.front();
  for (const std::string& argument : arguments) {
    const std::size_t equals = argument.find('=');
    const bool for_all = equals == std::string::npos;
    const std::string& policy =
        known[choice_in_call(for_all ? argument : argument.substr(equals + 1), known, "policy")];
    (for_all ? usual : assigned[choice_in_call(argument.substr(0, equals), players, "player")]) = policy;
  }
  std::ranges::replace(assigned, std::string(), usual);
  return assigned;
}

Players bots_among(const Names& policies) {
  return Players::first(static_cast<int>(policies.size())).where([&](Player player) {
    return policies[static_cast<std::size_t>(player)] == "referee";
  });
}

void fail_without_referee() { fail({}, "this kit has no referee.yaml, so it has no bots"); }

}  // namespace hustings
