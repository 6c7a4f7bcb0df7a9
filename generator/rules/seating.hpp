// Who plays at a table, and how.

#pragma once

#include <functional>

#include "generator/rules/ruleset.hpp"

namespace hustings {

/// How many may play a game.
struct PlayerCounts {
  int least = 1;
  int most = kMaxPlayers;
  int solo = least;  ///< One person, and the referee sheet's bots.
};

struct Seating {
  int players = 0;
  Players bots{};  ///< Those whom the referee sheet runs.
  Level level = Level::standard;
  Say say{};                            ///< Is empty if the game is not told.
  bool bots_search = false;             ///< In place of following a sheet.
  std::optional<bool> plays_variant{};  ///< In place of what the kit's `variant` says.
};

/// The ids of the players at a table of so many.
using PlayerIds = std::function<Names(int count)>;

/// "1", "2" and so on.
Names numbered_players(int count);

/// How many play a simulation, given `--players`.
int players_to_simulate(std::optional<int> asked, PlayerCounts counts);
/// Each player's policy, from `--policy` arguments. One that names a player beats one that does not, and the
/// first of `known` is the default.
Names assign_policies(const Names& players, const Names& arguments, const Names& known);
/// The players whose policy is `referee`.
Players bots_among(const Names& policies);

/// A solo table, or one that is large enough for all the people. Bots take the other places.
Seating seating_to_play(const PlayRequest& request, PlayerCounts counts, const PlayerIds& ids);
/// From the `players` and `referee` of a recorded game.
Seating read_seating(const Fields& record, PlayerCounts counts, const PlayerIds& ids,
                     Diagnostics& diagnostics);
Recording start_recording(const Seating& seating, const Names& players);

[[noreturn]] void fail_without_referee();

}  // namespace hustings
