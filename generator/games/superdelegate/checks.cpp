#include "generator/games/superdelegate/checks.hpp"

#include <numeric>

#include "engine/superdelegate/forecast.hpp"
#include "engine/superdelegate/proofs.hpp"
#include "generator/rules/play_checks.hpp"
#include "generator/rules/supply_histogram.hpp"

namespace hustings::superdelegate {
namespace {

struct Usage {
  SupplyHistogram rows;

  void see(const Nomination& /*game*/, const State& /*state*/, Move /*move*/) {}
  void end_game(const Nomination& /*game*/, const State& state) { rows.add(state.race.played); }
  Usage& operator+=(const Usage& other) {
    rows += other.rows;
    return *this;
  }
};

Finding try_every_position(const Rules& rules, const Location& where, const Workers& workers) {
  const PositionSurvey survey = survey_positions(rules, workers);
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
  finding.stop_short(survey.positions, survey.positions_left, "positions");
  return finding;
}

}  // namespace

std::vector<Variant<Nomination>> every_table(const Data& data, std::optional<std::size_t> ruling) {
  Rules rules = data.rules;
  const Names settings = take_away(ruling, kRulings.items, rules.rulings.items);
  const auto table_of = [&](int players) {
    return Variant<Nomination>{{rules, players}, fmt::format(" of {} players", players), settings};
  };
  std::vector tables{table_of(rules.players.min), table_of(data.printed_players)};
  if (rules.stakes.each > 0) {
    rules.stakes.is_on = !rules.stakes.is_on;
    tables.push_back(
        {{rules, rules.players.min}, rules.stakes.is_on ? " with stakes" : " with no variant", settings});
    tables.back().settings.emplace_back(rules.stakes.is_on ? "variant=stakes" : "variant=none");
  }
  return tables;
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

void check_play(const Data& data, const PlayChecks<Nomination>& checks, const CheckRequest& request,
                Findings& findings) {
  const Usage usage = checks.check_invariants<Usage>(findings).first;
  request.progress("trying every position");
  findings.push_back(try_every_position(data.rules, data.rulings_where, request.run.workers));
  findings.push_back(usage.rows.against("supply-rows", data.rules.race.primaries + data.extra_rows,
                                        "score rows", data.extra_rows_where));
}

}  // namespace hustings::superdelegate
