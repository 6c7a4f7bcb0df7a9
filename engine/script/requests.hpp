// The functions by which a script rolls, asks, tells and ends its game.

#pragma once

#include <lua.hpp>

#include <optional>
#include <string>
#include <vector>

#include "engine/script/action_counts.hpp"
#include "engine/script/fault.hpp"
#include "engine/script/program.hpp"

namespace hustings::script {

/// How many sides, items or options one move may pick from.
inline constexpr int kMostChoices = 10'000;
inline constexpr std::size_t kLongestOption = 200;

/// What a step is waiting for.
struct Request {
  enum class Kind : std::uint8_t { roll, draw, choice };

  Kind kind = Kind::roll;
  int choices = 0;
  std::optional<Player> player{};  ///< Who chooses, or who alone sees the draw.
  bool is_secret = false;          ///< Whether it is one of several choices that are made together.
  int earlier_secrets = 0;         ///< How many of those have been made.
  std::string question{};
  std::uint64_t hash_of_question = 0;
};

/// A call of `say`, or one of `print`, which has no id and its line as its values.
struct Saying {
  std::string id;
  Datum values;
  std::vector<Line> lines;
  std::optional<Player> hearer{};  ///< If only one player hears it.
};

struct Ending {
  Players winners{};
  std::vector<double> scores{};  ///< By player, if the script gave any.

  /// `first` goes by the scores, if there are any.
  Outcome outcome() const;
};

/// How far a game has come since it started.
struct Progress {
  std::vector<int> answers{};
  std::size_t answers_before_step = 0;
  int steps = 0;  ///< How many have begun.

  void begin_step() {
    ++steps;
    answers_before_step = answers.size();
  }
};

/// Lets chance, and the players who play at random, answer without the script having to wait.
struct Hurry {
  Random& random;
  Players players;
  Progress& progress;
};

/// What passes between those functions and the machine that runs them.
struct Exchange {
  /// An option of a choice. Those that read alike are one.
  struct Offer {
    std::uint64_t hash = 0;  ///< Of its text.
    int place = 0;           ///< In the script's list.
  };

  const Program* program = nullptr;
  int players = 0;
  bool is_in_step = false;

  Request request{};
  std::vector<Offer> offers{};
  int answer = 0;  ///< From 0.
  const Hurry* hurry = nullptr;
  ActionCounts* actions = nullptr;  ///< If given, it counts the choices that are made.

  // Each of these stops the script, by an error that is none.
  std::optional<Ending> ending{};
  std::optional<ScriptFault> gap{};

  bool is_heard = false;  ///< Whether sayings are kept.
  std::vector<Saying> sayings{};
};

/// Sets the globals `roll`, `draw`, `choose`, `choose_together`, `finish`, `ruling`, `say` and `print`.
/// A draw waits with its list at the top of the coroutine's stack, and a choice with its offers.
void offer_requests(lua_State* lua);

}  // namespace hustings::script
