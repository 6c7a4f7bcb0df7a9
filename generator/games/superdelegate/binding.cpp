#include "generator/games/superdelegate/binding.hpp"

#include <fmt/core.h>

#include <utility>

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/examples.hpp"
#include "generator/games/lineup.hpp"
#include "generator/games/replay.hpp"
#include "generator/games/sitting.hpp"
#include "generator/games/superdelegate/checks.hpp"
#include "generator/games/superdelegate/examples.hpp"
#include "generator/games/superdelegate/narrator.hpp"
#include "generator/games/superdelegate/odds_report.hpp"
#include "generator/games/superdelegate/paper_game.hpp"
#include "generator/games/superdelegate/referee_file.hpp"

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

Names player_ids(int count) {
  Names ids;
  for (int player = 1; player <= count; ++player) ids.push_back(std::to_string(player));
  return ids;
}

class Binding final : public Ruleset {
 public:
  explicit Binding(const KitFiles& files)
      : folder_(files.folder), data_(read_data(files)), referee_(read_referee(files, data_.rules)) {}

  Record values(int jobs, Diagnostics& diagnostics) const override {
    const int primaries = data_.rules.race.primaries;
    if (std::cmp_less(data_.calendar.size(), primaries)) {
      throw Error({fmt::format("the race has {} primaries, and the calendar only {}", primaries,
                               data_.calendar.size()),
                   data_.primaries_where, "add states to calendar.yaml", Diagnostic::Severity::error,
                   "data-numbers"});
    }
    const auto play = [&](const Node& example) { return play_example(example, data_, diagnostics); };
    Record values = data_.values;
    values.insert(values.end(),
                  {{"calendar", List(data_.calendar.begin(), data_.calendar.begin() + primaries)},
                   {"track", delegate_track(data_.rules)},
                   {"ballots", ballots_for(data_.printed_players)},
                   {"examples", play_examples(folder_, play, diagnostics)}});
    if (referee_) {
      values.emplace_back(
          "referee",
          sheet_values(
              referee_->sheet, {{"bots", referee_->bots}},
              [this](Diagnostics& problems) { return worked_turn(*referee_, data_.rules, problems); },
              [this, jobs] { return simulate_levels(*referee_, data_.rules, jobs); }));
    }
    return values;
  }

  Simulation simulate(const SimulationRequest& request) const override {
    const int least = data_.rules.players.min;
    const int count = request.players.value_or(least);
    if (count < least)
      fail_usage(fmt::format("--players is {}, and this game is for {} or more", count, least));
    Simulation result{player_ids(count), assign_policies(player_ids(count), request.policies)};
    const Seating seating{request.level, bots_among(result.policies)};
    const Nomination game = seated(count, seating);
    const NominationReferee sheet = referee_for(count, seating);
    const GreedyVoter greedy;
    const auto score = [&](const State& end, Player player) {
      return end.stars.points(game.rules(), *ahead(end.race.delegates), player);
    };
    const SearchPolicy<Nomination> search(greedy, score, kPlayouts);
    run_simulation<NoNotes>(game, {greedy, search, &sheet}, request.run, result);
    return result;
  }

  void play(const PlayRequest& request, const Terminal& terminal) const override {
    if (!referee_) fail_without_referee();
    int count = std::max(referee_->players(), data_.rules.players.min);
    for (const std::string& id : request.people)
      count = std::max(count, static_cast<int>(player_named(id, player_ids(kMaxPlayers))) + 1);
    Seating seating{request.level, Players::first(count)};
    for (const std::string& id : request.people.empty() ? Names{"1"} : request.people)
      seating.bots.remove(player_named(id, player_ids(count)));
    const Nomination game = seated(count, seating);
    const NominationReferee sheet = referee_for(count, seating);
    terminal.show(request.greeting);
    Sitting<Nomination>(game, NominationNarrator(data_, game), {seating.bots, &sheet, &referee_->sheet},
                        terminal, start_recording(player_ids(count), seating))
        .play(Random(request.seed));
  }

  Report score(const Node& file, DiceCup& /*dice*/, Diagnostics& diagnostics) const override {
    return score_paper_game(file, data_.rules, diagnostics);
  }

  void check(const CheckRequest& request, Findings& findings) const override {
    check_play(data_, request, findings);
    if (referee_ && !request.as_written) findings.push_back(referee_->sheet.proof());
  }
  const Written& written() const override { return data_.written; }

  Report replay(const Fields& record, Diagnostics& diagnostics) const override {
    const int count = record["players"].as_int(1, kMaxPlayers);
    const Seating seating = read_seating(record.find("referee"), player_ids(count), diagnostics);
    const Nomination game = seated(count, seating);
    const NominationReferee sheet = referee_for(count, seating);
    return Replay<Nomination>(game, NominationNarrator(data_, game),
                              {seating.bots, &sheet, referee_ ? &referee_->sheet : nullptr})
        .tell(record["moves"]);
  }

  Report odds(const OddsRequest& request) const override { return report_odds(request, data_.rules); }

 private:
  static constexpr int kPlayouts = 200;

  Nomination seated(int players, const Seating& seating) const {
    if (!seating.bots.empty() && !referee_) fail_without_referee();
    if (!seating.bots.empty()) referee_->sheet.require_sound();
    Rules rules = data_.rules;
    if (referee_) rules.handicap = {seating.bots, referee_->points[seating.level]};
    return {rules, players};
  }

  NominationReferee referee_for(int players, const Seating& seating) const {
    return {referee_ ? referee_->sheet.tables() : std::vector<DecisionTable>(),
            Players::first(players).where([&](Player player) { return !seating.bots.has(player); })};
  }

  Folder folder_;
  Data data_;
  std::optional<RefereeFile> referee_;
};

}  // namespace

std::unique_ptr<Ruleset> load(const KitFiles& files) { return std::make_unique<Binding>(files); }

}  // namespace hustings::superdelegate
