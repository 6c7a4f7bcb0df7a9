#include "generator/check/check.hpp"

#include <fmt/format.h>

#include "generator/base/staging.hpp"
#include "generator/check/report.hpp"
#include "generator/cli/command.hpp"
#include "generator/cli/terminal_words.hpp"
#include "generator/formats/json.hpp"
#include "generator/rules/record.hpp"

namespace hustings {
namespace {

class CheckCommand final : public Command {
 public:
  std::string name() const override { return "check"; }
  std::string summary() const override { return "Verify a kit's rules, cards, texts and fit"; }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, false);
    declare_deck_options(arguments);
    arguments.flag("--as-written", as_written_,
                   "Take the rulings away one at a time, and show the gaps that they fill");
    declare_variant(arguments);
    arguments.flag("--strict", strict_, "Fail on warnings");
    declare_games(arguments, games_, kUsualCheckGames);
    declare_seed(arguments, seed_, kUsualSeed);
    arguments.text("-o,--output", "DIR", folder_, "The folder for counterexamples (default: output)");
    arguments.flag("--json", json_, "Print the result as JSON");
  }

  bool run(const Invocation& call) const override {
    CheckRequest request{{games_.value_or(kUsualCheckGames),
                          static_cast<std::uint64_t>(seed_.value_or(kUsualSeed)), call.workspace.workers()},
                         as_written_};
    if (!quiet()) request.progress = call.progress;
    Diagnostics loading;
    std::optional<KitWithRules> kit;
    loading.attempt([&] { kit.emplace(load(kit_, call.with(loading))); });
    if (kit) request.say = terminal_words(*kit, {}, {}, call);
    Findings findings = kit ? check_kit(*kit, call.workspace, locales_folder(), request, loading)
                            : findings_of_unreadable_kit(loading);
    request.progress({});
    if (kit) save_counterexamples(*kit, findings, call);

    call.diagnostics.add(loading);
    for (const Finding& finding : findings) {
      for (const Diagnostic& problem : finding.problems) call.diagnostics.add(problem);
    }
    const CheckReport report{kit_, request, std::move(findings), strict_};
    call.out << (json_ ? to_json(report.json()) : report.text(quiet()));
    return report.passed();
  }

 private:
  void save_counterexamples(const KitWithRules& kit, Findings& findings, const Invocation& call) const {
    Staging staging(call.workspace.interruptions());
    for (Finding& finding : findings) {
      if (!finding.counterexample) continue;
      const std::filesystem::path path =
          std::filesystem::path(folder_) / kit.name / "check" / (finding.id + ".yaml");
      finding.counterexample->file = path.string();
      staging.add(path, write_record(kit, *finding.counterexample));
    }
    staging.commit();
  }

  std::string kit_;
  bool as_written_ = false;
  bool strict_ = false;
  bool json_ = false;
  std::optional<std::int64_t> games_;
  std::optional<std::int64_t> seed_;
  std::string folder_ = "output";
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace hustings
