#include "generator/balance/check_balance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generator/balance/deviations.hpp"

namespace hustings {
namespace {

using Kind = Deviation::Kind;

constexpr auto kWarning = Diagnostic::Severity::warning;
/// The most that luck alone may warn of a kit that is exactly at its bounds, over all cards and seats.
constexpr double kFalseAlarms = 0.001;

Finding seen_in_play(std::string id, std::string claim, std::vector<Diagnostic> problems) {
  Finding finding = Finding::from(std::move(id), std::move(claim), std::move(problems));
  if (finding.problems.empty()) finding.status = Finding::Status::not_seen;
  return finding;
}

Diagnostic warning_of_idle(const OptionSurvey::Idle& option) {
  const std::string evidence =
      option.share_taken ? fmt::format("greedy play took {:.1f}% of its chances", 100 * *option.share_taken)
                         : "no position was found to suit it";
  return {fmt::format("'{}' is {} worth taking", option.name.id,
                      option.share_taken.value_or(0) > 0 ? "almost never" : "never"),
          option.where,
          fmt::format("it costs about {:.1f} points of winning against the best other choice, and {}; "
                      "balance.except in kit.yaml allows it",
                      100 * option.loss, evidence),
          kWarning};
}

class BalanceCheck {
 public:
  BalanceCheck(const KitWithRules& kit, const CheckRequest& request, Bounds bounds)
      : ruleset_(*kit.ruleset), request_(request), bounds_(std::move(bounds)) {}

  Findings run() {
    for (std::size_t trial = 0; trial < bounds_.trials.size(); ++trial) play(trial);
    Findings findings;
    add_outliers(Kind::card, findings);
    add_outliers(Kind::seat, findings);
    if (bounds_.judges_options) add_idle_options(findings);
    add_unknown_exceptions(findings);
    return findings;
  }

 private:
  static double standard_errors(std::size_t figures) {
    return standard_errors_for(kFalseAlarms / static_cast<double>(std::max<std::size_t>(figures, 1)));
  }

  /// A figure that looks out of bounds, and might be so by luck, gets a longer second look.
  void play(std::size_t trial) {
    constexpr std::int64_t kLonger = 4;
    request_.progress("measuring balance " + how_played(bounds_, trial));
    Run run = request_.run;
    run.games = std::max<std::int64_t>(run.games / 2 / static_cast<std::int64_t>(bounds_.player_counts), 1);
    Deviations seen = measure_deviations(ruleset_, bounds_, trial, run);
    const double needed = standard_errors(seen.size() * bounds_.trials.size());
    const auto is_in_doubt = [&](const Deviation& each) {
      return !bounds_.excepts(each.id) && each.excess() > 0 && each.excess() <= needed * each.error;
    };
    if (std::ranges::any_of(seen, is_in_doubt)) {
      run.first_game = run.games;
      run.games *= kLonger;
      seen = measure_deviations(ruleset_, bounds_, trial, run);
    }
    games_ += run.games;
    for (const Deviation& each : seen) {
      known_.insert(each.id);
      if (!bounds_.excepts(each.id)) all_.push_back(each);
    }
  }

  Diagnostic warning_of(const Deviation& deviation) const {
    const char* key = deviation.kind == Kind::card ? "cards" : "seats";
    return {
        in_words(deviation, bounds_), deviation.where,
        fmt::format("the bound is {:.1f} points; 'tune' suggests a mend, and balance.{} or balance.except in "
                    "kit.yaml allows it",
                    100 * deviation.limit, key),
        kWarning};
  }

  void add_outliers(Kind kind, Findings& findings) const {
    Deviations own;
    std::ranges::copy_if(all_, std::back_inserter(own),
                         [&](const Deviation& each) { return each.kind == kind; });
    if (own.empty()) return;
    std::ranges::stable_sort(own, std::greater(), &Deviation::excess);
    const double needed = standard_errors(all_.size());
    std::vector<Diagnostic> problems;
    std::set<std::string> told;
    List outliers;
    for (const Deviation& each : own) {
      if (each.excess() <= needed * each.error || !told.insert(each.id).second) continue;
      const BalanceTrial& trial = bounds_.trials[each.trial];
      problems.push_back(warning_of(each));
      outliers.emplace_back(Record{{"id", each.id},
                                   {"policy", trial.policy},
                                   {"players", trial.players},
                                   {"deviation", each.size},
                                   {"bound", each.limit}});
    }
    const std::string claim = fmt::format(
        "no {} is clearly out of bounds in {} games: the nearest is {}, at {:+.1f} points of {:.1f}",
        kind == Kind::card ? "card" : "player", with_commas(games_), own.front().id, 100 * own.front().size,
        100 * own.front().limit);
    findings.push_back(seen_in_play(kind == Kind::card ? "card-outlier" : "seat-outlier", claim, problems));
    findings.back().figures = {{"games", games_}, {"outliers", outliers}};
  }

  void add_idle_options(Findings& findings) {
    request_.progress("looking for options that are never worth taking");
    const OptionSurvey survey = ruleset_.survey_options(request_.run);
    for (const OptionName& option : survey.seen) known_.insert({option.id, option.subject});
    if (survey.judged == 0) return;
    std::vector<Diagnostic> problems;
    List idle;
    for (const OptionSurvey::Idle& option : survey.idle) {
      if (bounds_.excepts(option.name.id) || bounds_.excepts(option.name.subject)) continue;
      idle.emplace_back(option.name.id);
      problems.push_back(warning_of_idle(option));
    }
    Finding finding = seen_in_play(
        "idle-option", fmt::format("none of {} options was shown to be never worth taking", survey.judged),
        problems);
    finding.figures = {{"options", survey.judged}, {"idle", idle}};
    finding.stop_short(survey.judged, survey.left, "options");
    findings.push_back(std::move(finding));
  }

  /// It is only a note, since a rare card may not have come up.
  void add_unknown_exceptions(Findings& findings) const {
    Names unknown;
    for (const Node& id : bounds_.except) {
      if (!known_.contains(id.text)) unknown.push_back(id.text);
    }
    if (unknown.empty()) return;
    findings.push_back(
        {"exceptions-seen",
         Finding::Status::note,
         fmt::format("balance.except has '{}', which is nothing that was measured; {}", unknown.front(),
                     suggest(unknown.front(), {known_.begin(), known_.end()})),
         {},
         {{"unseen", List(unknown.begin(), unknown.end())}}});
  }

  const Ruleset& ruleset_;
  const CheckRequest& request_;
  Bounds bounds_;
  Deviations all_;
  std::set<std::string> known_;
  std::int64_t games_ = 0;
};

}  // namespace

void check_balance(const KitWithRules& kit, const CheckRequest& request, Findings& findings) {
  const auto stops_play = [](const Finding& finding) {
    return finding.status == Finding::Status::violated && !finding.is_warning() &&
           (finding.counterexample || finding.id == "referee-tables");
  };
  if (std::ranges::any_of(findings, stops_play)) {
    findings.push_back({"balance", Finding::Status::note, "it is not measured while play has a fault"});
    return;
  }
  Diagnostics faults;
  faults.attempt([&] {
    std::ranges::move(BalanceCheck(kit, request, read_bounds(kit, faults)).run(),
                      std::back_inserter(findings));
  });
  if (faults.errors() > 0)
    findings.push_back(Finding::from("balance", "balance can be measured", faults.all()));
}

}  // namespace hustings
