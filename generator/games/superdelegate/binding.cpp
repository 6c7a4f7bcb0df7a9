#include "generator/games/superdelegate/binding.hpp"

#include <fmt/core.h>

#include <utility>

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/examples.hpp"
#include "generator/games/lineup.hpp"
#include "generator/games/superdelegate/checks.hpp"
#include "generator/games/superdelegate/examples.hpp"
#include "generator/games/superdelegate/narrator.hpp"
#include "generator/games/superdelegate/odds_report.hpp"
#include "generator/games/superdelegate/paper_game.hpp"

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

class Binding final : public Ruleset {
 public:
  explicit Binding(const KitFiles& files) : folder_(files.folder), data_(read_data(files)) {}

  Record values(Diagnostics& diagnostics) const override {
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
    return values;
  }

  Simulation simulate(const SimulationRequest& request) const override {
    const int least = data_.rules.players.min;
    const int count = request.players.value_or(least);
    if (count < least)
      fail_usage(fmt::format("--players is {}, and this game is for {} or more", count, least));
    Names players;
    for (int player = 1; player <= count; ++player) players.push_back(std::to_string(player));
    return run_simulation(Nomination(data_.rules, count), players, request);
  }

  Report score(const Node& file, DiceCup& /*dice*/, Diagnostics& diagnostics) const override {
    return score_paper_game(file, data_.rules, diagnostics);
  }

  void check(const CheckRequest& request, Findings& findings) const override {
    check_play(data_, request, findings);
  }
  const Written& written() const override { return data_.written; }

  Report replay(const Node& players, const Node& moves) const override {
    return replay_moves(Nomination(data_.rules, players.as_int(1, kMaxPlayers)), NominationNarrator(), moves);
  }

  Report odds(const OddsRequest& request) const override { return report_odds(request, data_.rules); }

 private:
  Folder folder_;
  Data data_;
};

}  // namespace

std::unique_ptr<Ruleset> load(const KitFiles& files) { return std::make_unique<Binding>(files); }

}  // namespace hustings::superdelegate
