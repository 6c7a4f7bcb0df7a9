#include "generator/cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <thread>

#include "generator/cli/json.hpp"

namespace hustings {

void Command::declare_common(Arguments& arguments) {
  arguments.texts("--set", "KEY=VALUE", settings_,
                  "Change a value of rules.yaml for this run; KEY is a dotted path");
  arguments.number("--jobs", jobs_, 1, 1024,
                   "Threads to use (default: all cores); results do not depend on it");
  arguments.flag("--quiet", quiet_, "Print only results and problems");
}

Kit Command::load(const std::string& kit, const Invocation& call) const {
  return load_kit(kit, settings_, call.bundle, call.diagnostics);
}

int Command::jobs() const {
  return static_cast<int>(jobs_.value_or(std::max(1U, std::thread::hardware_concurrency())));
}

void ReportCommand::declare(Arguments& arguments) {
  arguments.text("KIT", "", kit_, "A bundled kit's name, or a folder with a kit.yaml");
  declare_own(arguments);
  arguments.flag("--json", json_, "Print the result as JSON");
}

void ReportCommand::run(const Invocation& call) const {
  const Kit kit = load(kit_, call);
  if (!kit.ruleset)
    fail({}, fmt::format("'{}' has no rules.yaml, so there is no game to ask about", kit.name));
  const Report result = report(kit, call.diagnostics);
  call.out << (json_ ? to_json(result.json) : result.text);
}

Names split_at_commas(const Names& arguments) {
  Names items;
  for (const std::string& argument : arguments) {
    std::istringstream list(argument + ",");
    for (std::string item; std::getline(list >> std::ws, item, ',');)
      items.push_back(item.erase(item.find_last_not_of(' ') + 1));
  }
  return items;
}

}  // namespace hustings
