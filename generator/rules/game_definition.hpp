// All that a game has to supply.

#pragma once

#include <memory>

#include "engine/core/search.hpp"
#include "generator/rules/play_checks.hpp"
#include "generator/rules/printed_sheet.hpp"
#include "generator/rules/seating.hpp"

namespace hustings {

/// For a game in C++.
inline constexpr int kGamesInASecond = 50'000;

[[noreturn]] inline void fail_without_count() { fail_usage("this game has no count to make"); }

/// How the policy `search` looks ahead.
template <Game G>
struct SearchSettings {
  enum class StandIn : std::uint8_t { greedy, referee };

  typename SearchPolicy<G>::Reward reward;
  int playouts = 0;
  StandIn stand_in = StandIn::greedy;  ///< Who plays in them. With no sound sheet, `referee` plays at random.
};

template <Game G>
class GameDefinition;

/// What is particular to one game's referee sheet.
template <Game G>
class RefereeDefinition {
 public:
  virtual ~RefereeDefinition() = default;

  virtual const PrintedSheet& sheet() const = 0;
  /// The sheet must be sound.
  virtual std::unique_ptr<const Referee<G>> policy(const Seating& seating) const = 0;
  /// The value `referee`. What takes long is deferred.
  virtual Value printed(const GameDefinition<G>& definition, const Workers& workers) const = 0;
  /// What is known of the tables without playing.
  virtual void add_proof(Findings& findings) const = 0;
};

/// What is particular to one game, bound to one kit's data. `RulesetOf` makes every command from it.
template <Game G>
class GameDefinition {
 public:
  virtual ~GameDefinition() = default;

  // Playing.
  virtual PlayerCounts player_counts() const = 0;
  virtual Names player_ids(int count) const { return numbered_players(count); }
  /// The id of the player whom people know by this name, or else the name.
  virtual std::string player_named(const std::string& name, const Say& /*say*/) const { return name; }
  /// Whether the kit has the numbers for this game's optional variant.
  virtual bool has_variant() const { return false; }
  /// The tables at which balance is judged and sheets are learned, the smallest first.
  virtual std::vector<int> usual_player_counts() const { return {player_counts().solo}; }
  /// Roughly, for bots on two cores. It sizes long runs, and is counted and never timed, so that their
  /// results are the same on any machine.
  virtual int games_in_a_second() const { return kGamesInASecond; }
  /// The rules for this table, with its bots' handicap. There are bots only if there is a sound sheet.
  virtual G game(const Seating& seating) const = 0;
  virtual std::unique_ptr<const Narrator<G>> narrator(const G& game, const Seating& seating) const = 0;
  /// Null if the game has none.
  virtual std::unique_ptr<const Policy<G>> greedy() const = 0;
  /// `game` outlives the result.
  virtual SearchSettings<G> search_settings(const G& game) const = 0;
  /// Plays a run, and fills in its tally and any figures of the game's own.
  virtual void measure(const G& game, Lineup<G> lineup, const Run& run, Simulation& result) const {
    result.tally = simulate<G>(game, lineup, run).tally;
  }

  /// Null if the kit has no referee sheet.
  virtual const RefereeDefinition<G>* referee() const { return nullptr; }
  /// Whether `search` takes the bots' places at the terminal, in a kit with no sheet.
  virtual bool plays_without_sheet() const { return false; }

  /// The sheets that `referee learn` chooses among.
  virtual std::unique_ptr<const SheetSpace<G>> sheet_space(const LearnRequest& /*request*/) const {
    fail_usage("this game has no referee sheet to learn");
  }

  // Paper.
  virtual Record values() const { return {}; }
  virtual Value play_example(const Node& example, Diagnostics& /*diagnostics*/) const {
    fail(example.key_where, "this game has no kind of example");
  }
  virtual const RuleTexts& texts() const {
    static const RuleTexts kNone;
    return kNone;
  }
  virtual Report score(const Node& /*file*/, DiceSource& /*dice*/, Diagnostics& /*diagnostics*/) const {
    fail_without_count();
  }
  virtual Node ask_for_score(const Dialogue& /*dialogue*/) const { fail_without_count(); }
  virtual Report odds(const OddsRequest& /*request*/) const {
    fail_usage("this game has no exact odds", "'simulate' estimates them");
  }

  // Checks.
  virtual Names rulings() const { return {}; }
  /// The ways to set the game up with that ruling taken away, the kit's own first.
  virtual std::vector<Variant<G>> variants(std::optional<std::size_t> /*ruling*/,
                                           const CheckRequest& /*request*/) const {
    return {{game({player_counts().least}), {}, {}}};
  }
  /// The invariants, and whatever else can be proved or measured of this game.
  virtual void check(const PlayChecks<G>& checks, const CheckRequest& /*request*/, Findings& findings) const {
    checks.template check_invariants<NoNotes>(findings);
  }
  /// A move of a decision, if a designer would want to hear that it is never worth making.
  virtual std::optional<OptionName> name_of_option(const typename G::State& /*state*/,
                                                   const typename G::Move& /*move*/) const {
    return std::nullopt;
  }
  virtual Location place_of_option(const OptionName& /*option*/) const { return {}; }
  /// What is known exactly, to close the report with. The rules may be those as written.
  virtual void add_exact_figures(const CheckRequest& /*request*/, Findings& /*findings*/) const {}
};

}  // namespace hustings
