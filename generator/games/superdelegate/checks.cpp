#include "generator/games/superdelegate/checks.hpp"

#include <numeric>

#include "engine/superdelegate/forecast.hpp"
#include "engine/superdelegate/proofs.hpp"
#include "generator/games/demand.hpp"
#include "generator/games/play_checks.hpp"
#include "generator/games/superdelegate/narrator.hpp"

namespace hustings::superdelegate {
namespace {

struct Usage {
  Demand rows;

  void see(const Nomination& /*game*/, const State& /*state*/, Move /*move*/) {}
  void end_game(const Nomination& /*game*/, const State& state) { rows.add(state.race.played); }
  Usage& operator+=(const Usage& other) {
    rows += other.rows;
    return *this;
  }
};

/// The smallest table that the rules allow, and the largest that the kit is printed for.
std::vector<Variant<Nomination>> both_tables(const Data& data, std::optional<std::size_t> ruling) {
  Rules rules = data.rules;
  const Names settings = take_away(ruling, kRulings.items, rules.rulings.items);
  const auto table_of = [&](int players) {
    return Variant<Nomination>{{rules, players}, fmt::format(" of {} players", players), settings};
  };
  return {table_of(rules.players.min), table_of(data.printed_players)};
}

Finding try_every_position(const Rules& rules, const Location& where, int jobs) {
  const PositionSurvey survey = survey_positions(rules, jobs);
  std::vector<Diagnostic> problems;
  if (survey.example) {
    problems.push_back(
        {fmt::format("a roll can leave the game stuck from {} of {} positions", with_commas(survey.stuck),
                     with_commas(survey.positions)),
         where,
         fmt::format("such as {} to {}", (*survey.example)[Candidate::a], (*survey.example)[Candidate::b])});
  }
  Finding finding =
      Finding::from("all-positions",
                    fmt::format("the rules settle the delegates after every roll from all {} positions",
                                with_commas(survey.positions)),
                    problems);
  finding.figures = {{"positions", survey.positions}, {"stuck", survey.stuck}};
  return finding;
}

Finding exact_gaps(Rules rules) {
  if (rules.rulings[Ruling::tied_primary] == Reading::none)
    rules.rulings[Ruling::tied_primary] = Reading::no_bonus;
  const double tied_finish = odds_from(rules, {}).tie;
  rules.rulings[Ruling::tied_primary] = Reading::none;
  const Odds untied = odds_from(rules, {});
  const double tied_primary = 1 - std::accumulate(untied.lengths.begin(), untied.lengths.end(), 0.0);
  return {"tie-odds",
          Finding::Status::note,
          fmt::format("exactly, {:.4f}% of games have a tied primary and {:.4f}% a tied finish",
                      100 * tied_primary, 100 * tied_finish),
          {},
          {{"tied_primary", tied_primary}, {"tied_finish", tied_finish}}};
}

}  // namespace

void check_play(const Data& data, const CheckRequest& request, Findings& findings) {
  const NominationNarrator narrator(data, {data.rules, data.rules.players.min});
  const PlayChecks<Nomination> checks(
      narrator, ruling_ids(kRulings),
      [&](std::optional<std::size_t> ruling) { return both_tables(data, ruling); }, request);
  if (request.as_written) {
    checks.check_as_written(findings);
    findings.push_back(exact_gaps(data.rules));
    return;
  }
  const Usage usage = checks.check_invariants<Usage>(findings).first;
  request.progress("trying every position");
  findings.push_back(try_every_position(data.rules, data.rulings_where, request.run.jobs));
  findings.push_back(usage.rows.against("supply-rows", data.rules.race.primaries + data.extra_rows,
                                        "score rows", data.extra_rows_where));
  findings.push_back(coverage_note("rulings-seen", "rulings", kRulingCount, checks.idle_rulings()));
}

}  // namespace hustings::superdelegate
