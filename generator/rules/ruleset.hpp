// What the commands ask of a game, and what they get.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/influence.hpp"
#include "engine/core/simulation.hpp"
#include "generator/kit/game_files.hpp"
#include "generator/rules/dice_source.hpp"
#include "generator/rules/finding.hpp"
#include "generator/rules/learned_sheet.hpp"
#include "generator/rules/rule_texts.hpp"
#include "generator/rules/teller.hpp"

namespace hustings {

/// A command's result, for people and for programs.
struct Report {
  std::string text;
  Record json;
};

/// How strong the referee's bots are.
enum class Level : std::uint8_t { easy, standard, hard };
inline constexpr std::array kLevels{Level::easy, Level::standard, Level::hard};
template <class T>
using PerLevel = EnumArray<Level, T, kLevels.size()>;

inline Names level_ids() { return {"easy", "standard", "hard"}; }
inline std::string id_of(Level level) { return level_ids()[static_cast<std::size_t>(level)]; }

struct SimulationRequest {
  Run run;
  Names policies;  ///< Each is `NAME` or `PLAYER=NAME`.
  std::optional<int> players;
  Level level = Level::standard;
};

struct Simulation {
  /// Something that can happen to a player, and what it did to their chances.
  struct Factor {
    std::string id;
    Value name;
    Influence::Effect effect;
    std::string deck{};  ///< Of a card.
    Location where{};
  };

  struct Action {
    std::string id;  ///< As a recorded game has it.
    EnumArray<Player, std::int64_t, kMaxPlayers> times{};
  };

  /// A way in which a game of this kind can end.
  struct Ending {
    std::string id;                       ///< Its key in the JSON, and in the report's values.
    std::optional<std::int64_t> games{};  ///< With none, that key is null.
    std::string winner{};                 ///< Starts the sentence "... won 40% of games".
    Value label{};
    std::string icon{};
  };

  Names players;
  Names policies;                  ///< One for each player.
  List names{};                    ///< Likewise, if they are more than numbers.
  std::vector<Location> places{};  ///< Where the kit describes each, if it does.
  Tally tally{};
  std::vector<Action> actions{};
  std::vector<Ending> endings{};
  std::vector<Factor> factors{};
  std::vector<Factor> cards{};

  bool counts_steps = false;  ///< In place of rounds.
  bool factors_are_seats = false;
  bool cards_are_chosen = false;  ///< Whether some are measured when they are chosen, not drawn.
  std::vector<Diagnostic> warnings{};
};

struct OptionName {
  std::string id;  ///< It differs from any other's, and people can read it.
  std::string question;
  std::string subject;  ///< The id of the action, option or card.
  bool is_card = false;
};

/// Which options are never worth taking.
struct OptionSurvey {
  struct Idle {
    OptionName name;
    double loss = 0;  ///< About what it takes off a chance of winning, on average.
    /// How often `greedy` took it, if that showed it to be idle. Otherwise no position was found to suit it.
    std::optional<double> share_taken{};
    Location where{};
  };

  std::vector<OptionName> seen;
  int judged = 0;
  int left = 0;  ///< Those that the budget did not reach.
  std::vector<Idle> idle;
};

/// What long runs of a game are planned from.
struct GameScope {
  int fewest_players = 1;
  int most_players = 1;
  std::vector<int> usual_player_counts;
  Names policies;  ///< Those that can play it.
};

struct OddsRequest {
  Names position;  ///< The items of `--at`, which the game reads; empty for the start.
  int played = 0;
  Names policies{};  ///< Each is `NAME` or `PLAYER=NAME`.
  std::optional<int> players{};
  Workers workers{};
};

struct PlayRequest {
  Names people;  ///< The players whom no bot runs; empty for the first alone.
  Level level = Level::standard;
  std::uint64_t seed = 0;
  std::string greeting;
  std::optional<int> players{};
  bool is_at_table = false;  ///< The people roll real dice and draw real cards.
};

/// Where people are asked things.
struct Dialogue {
  std::function<void(const std::string&)> show;
  std::function<std::optional<std::string>()> read_line;
};

/// Where a game is played.
struct Terminal : Dialogue {
  /// Is given the game so far before each question, and at the end.
  std::function<void(const Recording&)> keep;
  Teller tell;
};

/// A game of the engine, bound to one kit's data. This is all that the commands know of it. `RulesetOf` is
/// the one implementation.
class Ruleset {
 public:
  virtual ~Ruleset() = default;

  /// What templates and messages can name. Worked examples are played here, and what takes long is deferred.
  virtual Record values(const Workers& workers, Diagnostics& diagnostics) const = 0;
  virtual Simulation simulate(const SimulationRequest& request) const = 0;
  virtual GameScope scope() const = 0;
  /// As `GameDefinition` has it.
  virtual int games_in_a_second() const = 0;
  /// `run.games` sets the effort.
  virtual OptionSurvey survey_options(const Run& run) const = 0;
  virtual LearnedSheet learn(const LearnRequest& request) const = 0;
  virtual void play(const PlayRequest& request, const Terminal& terminal) const = 0;
  /// Counts a game that was played on paper.
  virtual Report score(const Node& file, DiceSource& dice, Diagnostics& diagnostics) const = 0;
  /// Asks for what such a file would hold.
  virtual Node ask_for_score(const Dialogue& dialogue) const = 0;
  /// Adds the checks of the game's own data and play.
  virtual void check(const CheckRequest& request, Findings& findings) const = 0;
  virtual const RuleTexts& texts() const = 0;
  /// Tells a recorded game, from its `players`, `referee` and `moves`.
  virtual Report replay(const Fields& record, const Say& say, Diagnostics& diagnostics) const = 0;
  virtual Report odds(const OddsRequest& request) const = 0;
};

/// Throws if a game did not finish, since a rate of the others would mislead. `what` names that rate.
void require_finished(const Tally& tally, const RuleTexts& texts, const std::string& what);

/// For a count that meets a ruling which is `none`.
[[noreturn]] void fail_without_ruling(const Location& where, std::string_view ruling);

}  // namespace hustings
