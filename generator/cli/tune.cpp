#include <fmt/format.h>

#include <algorithm>

#include "generator/balance/tuning_report.hpp"
#include "generator/cli/command.hpp"
#include "generator/formats/json.hpp"

namespace hustings {
namespace {

class TuneCommand final : public Command {
 public:
  std::string name() const override { return "tune"; }
  std::string summary() const override { return "Suggest the smallest changes that even a game out"; }

  void declare(Arguments& arguments) override {
    declare_kit(arguments, kit_, true);
    arguments.texts("--free", "KEY=LEAST..MOST", free_,
                    "Numbers that may change, in place of those under balance.free in kit.yaml");
    arguments.number("--games", games_, 100, 100'000'000,
                     "How many games to play for each try (default: by the game's speed)");
    declare_seed(arguments, seed_, kUsualSeed);
    arguments.flag("--json", json_, "Print the result as JSON");
  }

  bool run(const Invocation& call) const override {
    std::vector<FreeRange> ranges;
    std::ranges::transform(free_, std::back_inserter(ranges), read_free_argument);
    const KitWithRules kit = load_game(kit_, call);
    Bounds bounds = read_bounds(kit, call.diagnostics);
    std::vector<FreeNumber> numbers =
        free_numbers(kit, free_.empty() ? bounds.free : ranges, call.diagnostics);
    call.diagnostics.stop_on_error();
    if (numbers.empty()) {
      fail({}, fmt::format("no number of '{}' is free to change", kit.name),
           "list some under balance.free in kit.yaml, or pass --free KEY=LEAST..MOST");
    }
    const auto load_with = [&](const Names& settings) {
      Diagnostics told_already;
      return load_game(kit_, call.with(told_already), {.settings = settings}).ruleset;
    };
    const Run run{games_.value_or(usual_games(*kit.ruleset, bounds)),
                  static_cast<std::uint64_t>(seed_.value_or(kUsualSeed)), call.workspace.workers()};
    const TuneRequest request{std::move(bounds), std::move(numbers), run, load_with, long_progress(call)};
    const Tuning tuning = tune(request);
    request.progress({});
    const Report report = report_tuning(tuning, request);
    call.out << (json_ ? to_json(report.json) : report.text);
    return tuning.is_within_bounds();
  }

 private:
  /// A try takes a second or two.
  static std::int64_t usual_games(const Ruleset& ruleset, const Bounds& bounds) {
    const std::int64_t games = 2 * std::int64_t{ruleset.games_in_a_second()} / std::ssize(bounds.trials);
    return std::clamp<std::int64_t>(games / 1000 * 1000, 2000, 20'000);
  }

  std::string kit_;
  Names free_;
  std::optional<std::int64_t> games_;
  std::optional<std::int64_t> seed_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> tune_command() { return std::make_unique<TuneCommand>(); }

}  // namespace hustings
