#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/simulation.hpp"
#include "generator/games/dice_cup.hpp"
#include "generator/games/finding.hpp"
#include "generator/games/written.hpp"
#include "generator/input/files.hpp"
#include "generator/l10n/catalogue.hpp"

namespace hustings {

/// A command's result, for people and for programs.
struct Report {
  std::string text;
  Record json;
};

struct SimulationRequest {
  Run run;
  Names policies;  ///< Each is `NAME` or `PLAYER=NAME`.
  std::optional<int> players;
};

struct Simulation {
  Names players;
  Names policies;  ///< One for each player.
  Tally tally;
};

struct OddsRequest {
  Names position;  ///< The items of `--at`, which the game reads; empty for the start.
  int played = 0;
};

/// A game of the engine, bound to one kit's data. This is all that shared code knows of any game.
class Ruleset {
 public:
  virtual ~Ruleset() = default;

  /// What templates and messages can name. Worked examples are played here.
  virtual Record values(Diagnostics& diagnostics) const = 0;
  virtual Simulation simulate(const SimulationRequest& request) const = 0;
  /// Counts a game that was played on paper.
  virtual Report score(const Node& file, DiceCup& dice, Diagnostics& diagnostics) const = 0;
  /// Adds the checks of the game's own data and play.
  virtual void check(const CheckRequest& request, Findings& findings) const = 0;
  virtual const Written& written() const = 0;
  /// Tells the moves of a recorded game.
  virtual Report replay(const Node& players, const Node& moves) const = 0;
  virtual Report odds(const OddsRequest& /*request*/) const {
    fail_usage("this game has no exact odds", "'simulate' estimates them");
  }
};

/// What a binding reads its game from. It adds the game's names and texts to the catalogue.
struct KitFiles {
  const Folder& folder;
  const Node& rules;  ///< rules.yaml, with `--set` applied.
  /// Another file that the game is played from, by its name without `.yaml`. A recorded game carries all
  /// those.
  std::function<Node(const std::string&)> read;
  Catalogue& catalogue;
  Diagnostics& diagnostics;
};

/// Binds the game that rules.yaml names.
std::unique_ptr<Ruleset> load_ruleset(const KitFiles& files);

}  // namespace hustings
