#include "generator/cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <thread>

#include "generator/formats/json.hpp"
#include "generator/games/registry.hpp"

namespace hustings {

void declare_kit(Arguments& arguments, std::string& kit, bool needs_game) {
  arguments.text("KIT", "", kit,
                 needs_game
                     ? "A bundled kit's name, or a folder with a kit.yaml"
                     : "A bundled kit's name, a folder with a kit.yaml, or a .csv, .tsv, .xlsx or .ods deck");
}

void declare_games(Arguments& arguments, std::optional<std::int64_t>& games, std::int64_t usual) {
  arguments.number("--games", games, 1, 1'000'000'000,
                   fmt::format("How many games to play (default: {})", usual));
}

void declare_seed(Arguments& arguments, std::optional<std::int64_t>& seed,
                  std::optional<std::int64_t> usual) {
  constexpr std::int64_t kLargest = (std::int64_t{1} << 53U) - 1;  // Every JSON reader keeps it exactly.
  arguments.number("--seed", seed, 0, kLargest,
                   fmt::format("The seed of the dice (default: {})",
                               usual ? std::to_string(*usual) : "a fresh one, which is shown"));
}

void Command::declare_common(Arguments& arguments) {
  arguments.texts("--set", "KEY=VALUE", settings_,
                  "Change a value for this run; KEY is a dotted path into rules.yaml, or FILE:PATH");
  arguments.text("--locales", "DIR", locales_,
                 "A folder of catalogues to use as well as the kit's, and to import into");
  arguments.number("--jobs", jobs_, 1, 1024,
                   "Threads to use (default: all cores); results do not depend on it");
  arguments.flag("--quiet", quiet_, "Print only results and problems");
}

void Command::declare_variant(Arguments& arguments) {
  arguments.text("--variant", "NAME", variant_,
                 "An optional variant of the rules: quick for Alberta, stakes for Superdelegate");
}

KitWithRules Command::load(const std::string& kit, const Invocation& call, bool is_draft) const {
  return load_with(kit, call, {.decks = {.is_draft = is_draft}});
}

KitWithRules Command::load_with(const std::string& kit, const Invocation& call, LoadOptions options) const {
  const bool is_draft = options.decks.is_draft;
  options.settings.insert(options.settings.begin(), settings_.begin(), settings_.end());
  if (!variant_.empty()) options.settings.insert(options.settings.begin(), "variant=" + variant_);
  options.decks = deck_arguments_.options();
  options.decks.is_draft = is_draft;
  KitWithRules loaded = load_kit_with_rules(kit, options, call.workspace.bundle(), call.diagnostics);
  if (loaded.decks.empty() && deck_arguments_.any())
    call.diagnostics.note(
        {},
        fmt::format("'{}' has no deck in a file, so the options about reading one do nothing", loaded.name));
  return loaded;
}

KitWithRules Command::load_game(const std::string& kit, const Invocation& call, LoadOptions more) const {
  // The notes are about how the kit would be printed.
  Diagnostics reading;
  std::optional<KitWithRules> loaded;
  reading.attempt([&] { loaded.emplace(load_with(kit, call.with(reading), std::move(more))); });
  for (const Diagnostic& problem : reading.all()) {
    if (problem.severity != Diagnostic::Severity::note) call.diagnostics.add(problem);
  }
  if (!loaded) throw Error(call.diagnostics);
  if (!loaded->ruleset)
    fail({}, fmt::format("'{}' has no rules.yaml, so there is no game to ask about", loaded->name));
  return std::move(*loaded);
}

std::function<void(const std::string&)> Command::long_progress(const Invocation& call) const {
  if (quiet_) return [](const std::string& /*step*/) {};
  return call.stage;
}

int Command::jobs() const {
  return static_cast<int>(jobs_.value_or(std::max(1U, std::thread::hardware_concurrency())));
}

void ReportCommand::declare(Arguments& arguments) {
  declare_kit(arguments, kit_, true);
  declare_own(arguments);
  arguments.flag("--json", json_, "Print the result as JSON");
}

bool ReportCommand::run(const Invocation& call) const {
  const Report result = report(load_game(kit_, call), call);
  call.out << (json_ ? to_json(result.json) : result.text);
  return true;
}

std::string group_of(const Command& command) {
  const std::size_t space = command.name().find(' ');
  return space == std::string::npos ? "" : command.name().substr(0, space);
}

std::string summary_of_group(const std::string& group) {
  return group == "translate" ? "Export, import and count translations" : "Learn the bots of a referee sheet";
}

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make :
       {build_command, studio_command, export_command, new_command, schema_command, check_command,
        simulate_command, tune_command, referee_learn_command, odds_command, score_command, play_command,
        replay_command, translate_export_command, translate_import_command, translate_status_command})
    commands.push_back(make());
  return commands;
}

Paper paper_named(const std::string& name, const Names& others) {
  constexpr Length kShortestSide = 100.0_mm;
  if (!is_digit(name, 0)) {
    Names known = paper_ids();
    known.insert(known.end(), others.begin(), others.end());
    return kNamedPapers.at(choice_in_call(lower_case(name), known, "paper"));
  }
  Size size;
  const bool is_size = Diagnostics().attempt([&] { size = read_card_size(scalar_node(lower_case(name))); });
  if (size.width > size.height) size = size.turned();
  if (!is_size || size.width < kShortestSide - kSlack)
    fail_usage(fmt::format("'{}' is no size of paper", name),
               "give two sides of 100 to 5000 mm, as in 330x480mm or 13x19in");
  const auto* named =
      std::ranges::find_if(kNamedPapers, [&](const Paper& paper) { return paper.size.is_about(size); });
  return named == kNamedPapers.end() ? Paper{{}, size} : *named;
}

Level level_named(const std::string& name) {
  return static_cast<Level>(choice_in_call(name, level_ids(), "level"));
}

std::int64_t fresh_seed() {
  constexpr unsigned kFreshSeeds = 1'000'000;
  return std::random_device()() % kFreshSeeds;
}

}  // namespace hustings
