#include <fmt/format.h>

#include "generator/balance/comparison_report.hpp"
#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/pipeline/build.hpp"
#include "generator/rules/seating.hpp"
#include "generator/rules/simulation_report.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {
namespace {

constexpr std::int64_t kUsualGames = 10'000;

class SimulateCommand final : public ReportCommand {
 public:
  std::string name() const override { return "simulate"; }
  std::string summary() const override { return "Play many games and report who wins"; }

 private:
  void declare_own(Arguments& arguments) override {
    declare_games(arguments, games_, kUsualGames);
    declare_seed(arguments, seed_, kUsualSeed);
    arguments.texts("--policy", "[PLAYER=]NAME", policies_,
                    "How all players, or one, play: random (the default), greedy, search or referee");
    arguments.text("--level", "easy|standard|hard", level_,
                   "The level of the referee's bots (default: standard)");
    arguments.number("--players", players_, 1, kMaxPlayers, "How many play, in a game where that can vary");
    declare_variant(arguments);
    arguments.texts("--vary", "KEY=A,B,C", varied_,
                    "Compare these values side by side, on the same luck; KEY is as for --set");
    arguments.text("--report", "FILE.pdf", report_, "Also draw the results as a PDF");
    arguments.text("--paper", "letter|a4|legal|a3|tabloid", paper_,
                   "The paper of that PDF (default: letter)");
    arguments.text("--lang", "TAG", language_, "The language of that PDF (default: the kit's own)");
  }

  Report report(const KitWithRules& kit, const Invocation& call) const override {
    static_cast<void>(paper_named(paper_));  // A wrong call is refused before any game is played.
    if (!language_.empty() && report_.empty()) fail_usage("--lang is for the PDF of --report");
    const std::shared_ptr<const Language> language = report_.empty() ? nullptr : report_language(kit, call);
    SimulationRequest request{
        {games_.value_or(kUsualGames), static_cast<std::uint64_t>(seed_.value_or(kUsualSeed)),
         call.workspace.workers()},
        policies_,
        {},
        level_named(level_)};
    if (players_) request.players = static_cast<int>(*players_);
    if (!varied_.empty()) return compare(kit, request, language, call);
    const Simulation simulation = play(kit, request, call);
    if (simulation.tally.unfinished > 0) {
      call.diagnostics.warn(
          {},
          fmt::format("{} of {} games did not finish, and are left out of every rate",
                      simulation.tally.unfinished, simulation.tally.games),
          fmt::format("a game stops at a ruling that is 'none', or after {} moves", kMaxMoves));
    }
    draw(kit, "simulation-report", {{"simulation", simulation_values(simulation, request)}}, language, call);
    return report_simulation(simulation, request);
  }

  static Simulation play(const KitWithRules& kit, const SimulationRequest& request, const Invocation& call) {
    Simulation simulation = kit.ruleset->simulate(request);
    for (const Diagnostic& warning : simulation.warnings) call.diagnostics.add(warning);
    if (request.level != Level::standard && bots_among(simulation.policies).empty())
      call.diagnostics.warn({}, "--level changes only the referee's bots, and none played",
                            "add --policy referee");
    return simulation;
  }

  /// Every variant is read before any is played.
  Report compare(const KitWithRules& kit, SimulationRequest request,
                 const std::shared_ptr<const Language>& language, const Invocation& call) const {
    constexpr std::int64_t kMostGames = 10'000'000;
    if (request.run.games > kMostGames)
      fail_usage(fmt::format("--vary is past the limit of {} games", with_commas(kMostGames)));
    request.run.keeps_results = true;
    const std::vector<Variation> variations = read_variations(varied_);
    std::vector<KitWithRules> kits;
    kits.reserve(variations.size());
    for (const Variation& variation : variations)
      kits.push_back(load_game(kit_name(), call, {.settings = variation.settings}));
    Comparison comparison;
    for (std::size_t variant = 0; variant < kits.size(); ++variant) {
      if (!quiet()) call.progress(fmt::format("playing variant {} of {}", variant + 1, kits.size()));
      Simulation simulation = play(kits[variant], request, call);
      require_finished(simulation.tally, kits[variant].ruleset->texts(), "the differences");
      comparison.add(variations[variant], std::move(simulation));
    }
    call.progress({});
    draw(kit, "comparison-report", {{"comparison", comparison_values(comparison, request)}}, language, call);
    return report_comparison(comparison, request);
  }

  std::shared_ptr<const Language> report_language(const Kit& kit, const Invocation& call) const {
    const Locales locales(kit, call.workspace.bundle(), locales_folder(), call.diagnostics);
    return locales.one_edition(language_, call.diagnostics);
  }

  void draw(const Kit& kit, const std::string& name, const Record& values,
            const std::shared_ptr<const Language>& language, const Invocation& call) const {
    if (report_.empty()) return;
    Staging staging(call.workspace.interruptions());
    staging.add(report_, *build_report(kit, call.workspace, name, values, language, paper_named(paper_),
                                       call.diagnostics));
    staging.commit();
  }

  std::optional<std::int64_t> games_;
  std::optional<std::int64_t> seed_;
  std::optional<std::int64_t> players_;
  Names policies_;
  Names varied_;
  std::string level_ = "standard";
  std::string report_;
  std::string language_;
  std::string paper_ = "letter";
};

}  // namespace

std::unique_ptr<Command> simulate_command() { return std::make_unique<SimulateCommand>(); }

}  // namespace hustings
