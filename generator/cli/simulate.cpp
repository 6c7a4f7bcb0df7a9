#include <fmt/core.h>

#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/pipeline/build.hpp"
#include "generator/rules/seating.hpp"
#include "generator/rules/simulation_report.hpp"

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
    arguments.text("--report", "FILE.pdf", report_, "Also draw the results as a PDF");
    arguments.text("--paper", "letter|a4", paper_, "The paper of that PDF (default: letter)");
  }

  Report report(const KitWithRules& kit, const Invocation& call) const override {
    const Paper& paper = paper_named(paper_);
    SimulationRequest request{
        {games_.value_or(kUsualGames), static_cast<std::uint64_t>(seed_.value_or(kUsualSeed)),
         call.workspace.workers()},
        policies_,
        {},
        level_named(level_)};
    if (players_) request.players = static_cast<int>(*players_);
    const Simulation simulation = kit.ruleset->simulate(request);
    for (const Diagnostic& warning : simulation.warnings) call.diagnostics.add(warning);
    if (simulation.tally.unfinished > 0) {
      call.diagnostics.warn(
          {},
          fmt::format("{} of {} games did not finish, and count for nobody", simulation.tally.unfinished,
                      simulation.tally.games),
          fmt::format("a game stops at a ruling that is 'none', or after {} moves", kMaxMoves));
    }
    if (request.level != Level::standard && bots_among(simulation.policies).empty())
      call.diagnostics.warn({}, "--level changes only the referee's bots, and none played",
                            "add --policy referee");
    if (!report_.empty()) {
      const Record values{{"simulation", simulation_values(simulation, request)}};
      Staging staging(call.workspace.interruptions());
      staging.add(report_,
                  *build_report(kit, call.workspace, "simulation-report", values, paper, call.diagnostics));
      staging.commit();
    }
    return report_simulation(simulation, request);
  }

  std::optional<std::int64_t> games_;
  std::optional<std::int64_t> seed_;
  std::optional<std::int64_t> players_;
  Names policies_;
  std::string level_ = "standard";
  std::string report_;
  std::string paper_ = "letter";
};

}  // namespace

std::unique_ptr<Command> simulate_command() { return std::make_unique<SimulateCommand>(); }

}  // namespace hustings
