#include <fmt/format.h>

#include <algorithm>

#include "generator/balance/learning_report.hpp"
#include "generator/base/staging.hpp"
#include "generator/cli/command.hpp"
#include "generator/formats/json.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/rules/printed_sheet.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSheet = "referee.yaml";

class RefereeLearnCommand final : public Command {
 public:
  std::string name() const override { return "referee learn"; }
  std::string summary() const override { return "Write a referee.yaml by playing the game"; }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, true);
    arguments.number("--rows", rows_, 1, PrintedSheet::kMostRows,
                     "The most rows in a table (default: about 6, or as many as the kit's sheet has)");
    arguments.number("--games", games_, 100, 5'000'000,
                     "How many games to learn from (default: by the game's speed)");
    declare_seed(arguments, seed_, kUsualSeed);
    arguments.text("-o,--output", "FILE", file_, "The file to write (default: the kit's referee.yaml)");
    arguments.flag("--force", force_, "Overwrite that file if it is there");
    arguments.flag("--json", json_, "Print the result as JSON");
  }

  bool run(const Invocation& call) const override {
    const KitWithRules kit = load_game(kit_, call);
    const fs::path file = file_to_write(kit, call);
    LearnRequest request{{games_.value_or(usual_games(*kit.ruleset)),
                          static_cast<std::uint64_t>(seed_.value_or(kUsualSeed)), call.workspace.workers()},
                         rows_,
                         kit.game_files.find("referee"),
                         long_progress(call)};
    const LearnedSheet sheet = kit.ruleset->learn(request);
    for (const Diagnostic& note : sheet.notes) call.diagnostics.add(note);
    const std::string text =
        fmt::format("# Learned by `hustings referee learn`, from {} games with seed {}.\n{}",
                    with_commas(request.run.games), request.run.seed, write_yaml_in_rows(sheet.file));
    Staging staging(call.workspace.interruptions(),
                    force_ ? Staging::Existing::replace : Staging::Existing::refuse);
    const auto against_best = try_as_written(text, file, request, call);
    request.progress({});
    staging.add(file, text);
    staging.commit();
    const Report report = report_learning(sheet, against_best, file.string());
    call.out << (json_ ? to_json(report.json) : report.text);
    return true;
  }

 private:
  static std::int64_t usual_games(const Ruleset& ruleset) {
    constexpr std::int64_t kSeconds = 3;
    return std::clamp<std::int64_t>(kSeconds * ruleset.games_in_a_second() / 1000 * 1000, 2000, 400'000);
  }

  /// A bundled kit's own file is written only if it is named.
  fs::path file_to_write(const Kit& kit, const Invocation& call) const {
    fs::path file = file_;
    if (file.empty()) file = call.workspace.bundle().has_kit(kit_) ? kSheet : kit.folder.place_for(kSheet);
    std::error_code problem;
    if (fs::is_directory(file, problem))
      fail_usage(fmt::format("-o names a file, and '{}' is a folder", file.string()));
    if (!force_ && fs::exists(fs::symlink_status(file, problem)))
      fail({}, fmt::format("{} is there already", file.string()),
           "name another with -o, or pass --force to replace it");
    return file;
  }

  /// Reads the kit with the new file in place of its own, and plays by it.
  std::optional<std::array<double, 2>> try_as_written(const std::string& text, const fs::path& file,
                                                      const LearnRequest& request,
                                                      const Invocation& call) const {
    constexpr std::int64_t kGames = 100;
    Diagnostics told_already;
    const KitWithRules kit =
        load_game(kit_, call.with(told_already), {.stand_ins = {{kSheet, make_source(file.string(), text)}}});
    kit.ruleset->simulate({{kGames, request.run.seed, request.run.workers}, {"referee"}, {}});
    request.progress("looking for exact odds against perfect play");
    return wins_against_best(*kit.ruleset, request.run.workers);
  }

  std::string kit_;
  std::optional<std::int64_t> rows_;
  std::optional<std::int64_t> games_;
  std::optional<std::int64_t> seed_;
  std::string file_;
  bool force_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> referee_learn_command() { return std::make_unique<RefereeLearnCommand>(); }

}  // namespace hustings
