#include "generator/games/superdelegate/binding.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/superdelegate/checks.hpp"
#include "generator/games/superdelegate/examples.hpp"
#include "generator/games/superdelegate/narrator.hpp"
#include "generator/games/superdelegate/odds_report.hpp"
#include "generator/games/superdelegate/paper_game.hpp"
#include "generator/games/superdelegate/referee_file.hpp"
#include "generator/games/superdelegate/sheet_space.hpp"
#include "generator/rules/referee_with_levels.hpp"
#include "generator/rules/ruleset_of.hpp"

namespace hustings::superdelegate {
namespace {

List delegate_track(const Rules& rules) {
  List squares;
  for (int delegates = 0; delegates < rules.race.target; ++delegates) {
    squares.emplace_back(Record{{"delegates", delegates}, {"dice", rules.dice_for(delegates)}});
  }
  return squares;
}

List ballots_for(int players) {
  List ballots;
  for (int player = 1; player <= players; ++player) {
    for (const Candidate candidate : kCandidates)
      ballots.emplace_back(Record{{"player", player}, {"candidate", id_of(candidate)}});
  }
  return ballots;
}

struct Votes {
  PerCandidate<EnumArray<Player, std::int64_t, kMaxPlayers>> times;

  void see(const Nomination& /*game*/, const State& /*state*/, Move /*move*/) {}
  void end_game(const Nomination& game, const State& state) {
    for (const Player player : Players::first(game.players())) {
      for (const Candidate candidate : kCandidates)
        times[candidate][player] += state.stars.drawn[player][candidate];
    }
  }
  Votes& operator+=(const Votes& other) {
    for (const Player player : Players::first(kMaxPlayers)) {
      for (const Candidate candidate : kCandidates)
        times[candidate][player] += other.times[candidate][player];
    }
    return *this;
  }
};

class Definition final : public GameDefinition<Nomination>, public RefereeWithLevels<Nomination> {
 public:
  explicit Definition(const GameFiles& files)
      : data_(read_data(files)), referee_(read_referee(files, data_.rules)) {}

  PlayerCounts player_counts() const override {
    const int least = data_.rules.players.min;
    return {least, kMaxPlayers, referee_ ? std::max(referee_->players(), least) : least};
  }

  bool has_variant() const override { return data_.rules.stakes.each > 0; }

  Nomination game(const Seating& seating) const override {
    Rules rules = data_.rules;
    rules.stakes.is_on = seating.plays_variant.value_or(rules.stakes.is_on);
    if (referee_) {
      const PerLevel<int>& points = rules.stakes.is_on ? referee_->points_with_stakes : referee_->points;
      rules.handicap = {seating.bots, points[seating.level]};
    }
    return {rules, seating.players};
  }

  std::unique_ptr<const Narrator<Nomination>> narrator(const Nomination& game,
                                                       const Seating& seating) const override {
    return std::make_unique<NominationNarrator>(data_, game, seating.say);
  }

  std::unique_ptr<const Policy<Nomination>> greedy() const override {
    return std::make_unique<GreedyVoter>(data_.rules);
  }

  SearchSettings<Nomination> search_settings(const Nomination& game) const override {
    constexpr int kPlayouts = 200;
    const auto score = [&game](const State& end, Player player) {
      return end.stars.points(game.rules(), *ahead(end.race.delegates), player);
    };
    return {score, kPlayouts};
  }

  void measure(const Nomination& game, Lineup<Nomination> lineup, const Run& run,
               Simulation& result) const override {
    const auto [tally, votes] = simulate<Nomination, Votes>(game, lineup, run);
    result.tally = tally;
    for (const Candidate candidate : kCandidates)
      result.actions.push_back({fmt::format("vote {}", id_of(candidate)), votes.times[candidate]});
    result.endings = {{"majorities"}};  // Always null here, and programs may look for it.
  }

  std::optional<OptionName> name_of_option(const State& /*state*/, const Move& move) const override {
    const std::string candidate = id_of(static_cast<Candidate>(move.value));
    return OptionName{notation_of(move), "vote", candidate};
  }

  std::unique_ptr<const SheetSpace<Nomination>> sheet_space(const LearnRequest& request) const override {
    return superdelegate::sheet_space(data_.rules, request.current);
  }

  const RefereeDefinition<Nomination>* referee() const override { return referee_ ? this : nullptr; }
  const RefereeSheet& sheet() const override { return referee_->sheet; }
  Record sheet_values() const override { return {{"bots", referee_->bots}}; }
  Record handicap_values(Level level) const override {
    return {{"points", referee_->points[level]}, {"points_with_stakes", referee_->points_with_stakes[level]}};
  }

  std::unique_ptr<const Referee<Nomination>> policy(const Seating& seating) const override {
    const Players people =
        Players::first(seating.players).where([&](Player player) { return !seating.bots.has(player); });
    return std::make_unique<NominationReferee>(referee_->sheet.tables(), people);
  }

  Value worked_turn(Diagnostics& diagnostics) const override {
    return superdelegate::worked_turn(*referee_, data_, diagnostics);
  }

  Record values() const override {
    const int primaries = data_.rules.race.primaries;
    if (std::cmp_less(data_.calendar.size(), primaries)) {
      throw Error({fmt::format("the race has {} primaries, and the calendar only {}", primaries,
                               data_.calendar.size()),
                   data_.primaries_where, "add states to calendar.yaml", Diagnostic::Severity::error,
                   "data-numbers"});
    }
    Record values = data_.values;
    values.insert(values.end(),
                  {{"calendar", List(data_.calendar.begin(), data_.calendar.begin() + primaries)},
                   {"track", delegate_track(data_.rules)},
                   {"ballots", ballots_for(data_.printed_players)}});
    if (const std::optional<Diagnostic>& problem = data_.too_many_players) {
      // Parts that show no player's pieces still print.
      const Value refusal = Value::deferred([problem = *problem]() -> Value { throw Error(problem); });
      set_field(values, "supply", refusal);
      set_field(values, "ballots", refusal);
    }
    return values;
  }

  Value play_example(const Node& example, Diagnostics& diagnostics) const override {
    return superdelegate::play_example(example, data_, diagnostics);
  }

  Report score(const Node& file, DiceSource& /*dice*/, Diagnostics& diagnostics) const override {
    return score_paper_game(file, data_.rules, diagnostics);
  }

  Node ask_for_score(const Dialogue& dialogue) const override {
    return ask_for_paper_game(dialogue, data_.rules);
  }

  Report odds(const OddsRequest& request) const override { return report_odds(request, data_.rules); }
  const RuleTexts& texts() const override { return data_.texts; }
  Names rulings() const override { return ruling_ids(kRulings); }

  std::vector<Variant<Nomination>> variants(std::optional<std::size_t> ruling,
                                            const CheckRequest& /*request*/) const override {
    return every_table(data_, ruling);
  }

  void check(const PlayChecks<Nomination>& checks, const CheckRequest& request,
             Findings& findings) const override {
    check_play(data_, checks, request, findings);
  }

  void add_exact_figures(const CheckRequest& request, Findings& findings) const override {
    if (request.as_written) findings.push_back(exact_gaps(data_.rules));
  }

 private:
  Data data_;
  std::optional<RefereeFile> referee_;
};

}  // namespace

std::unique_ptr<Ruleset> load(const GameFiles& files) {
  return std::make_unique<RulesetOf<Nomination>>(std::make_unique<Definition>(files), files.read_examples);
}

}  // namespace hustings::superdelegate
