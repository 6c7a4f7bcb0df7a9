#include "generator/games/registry.hpp"

#include <fmt/format.h>

#include "generator/balance/bounds.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/games/alberta/binding.hpp"
#include "generator/games/script/binding.hpp"
#include "generator/games/superdelegate/binding.hpp"

namespace hustings {
namespace {

struct Registration {
  std::string_view id;
  std::unique_ptr<Ruleset> (*load)(const GameFiles&);
};

constexpr std::array kRulesets{
    Registration{"alberta", alberta::load},
    Registration{"superdelegate", superdelegate::load},
    Registration{"script", script::load},
};

const Registration& registration_for(const Node& rules) {
  Names ids;
  for (const Registration& ruleset : kRulesets) ids.emplace_back(ruleset.id);
  static_cast<void>(rules.as_map());
  const Node* id = rules.find("ruleset");
  if (id == nullptr) fail(rules.where, "'ruleset' is missing", "expected " + either(ids));
  return kRulesets.at(id->as_choice(ids, "ruleset"));
}

/// The words that come with every game, and with this ruleset.
void add_bundled_texts(const GameFiles& files, const Bundle& bundle) {
  const std::string_view ruleset = registration_for(files.rules).id;
  for (const std::string& folder : Names{"common/rulesets/all", fmt::format("common/rulesets/{}", ruleset)}) {
    for (const std::string& name : bundle.data().list(folder, ".yaml")) {
      files.catalogue.add_default_texts(
          parse_yaml(bundle.data().read(fmt::format("{}/{}.yaml", folder, name))), files.diagnostics);
    }
  }
}

}  // namespace

std::unique_ptr<Ruleset> load_ruleset(const GameFiles& files) {
  return registration_for(files.rules).load(files);
}

KitWithRules load_kit_with_rules(const std::string& name, LoadOptions options, const Bundle& bundle,
                                 Diagnostics& diagnostics) {
  std::shared_ptr<const Ruleset> ruleset;
  options.read_game = [&](const GameFiles& files) {
    add_bundled_texts(files, bundle);
    ruleset = load_ruleset(files);
  };
  Kit kit = load_kit(name, options, bundle, diagnostics);
  if (ruleset)
    kit.game_values = [ruleset](const Workers& workers, Diagnostics& problems) {
      return ruleset->values(workers, problems);
    };
  KitWithRules loaded{std::move(kit), ruleset};
  if (ruleset) {
    diagnostics.attempt([&] { read_bounds(loaded, diagnostics); });
    diagnostics.stop_on_error();
  }
  return loaded;
}

}  // namespace hustings
