#include <array>

#include "generator/games/alberta/binding.hpp"
#include "generator/games/ruleset.hpp"
#include "generator/games/superdelegate/binding.hpp"

namespace hustings {
namespace {

struct Registration {
  std::string_view id;
  std::unique_ptr<Ruleset> (*load)(const KitFiles&);
};

constexpr std::array kRulesets{
    Registration{"alberta", alberta::load},
    Registration{"superdelegate", superdelegate::load},
};

}  // namespace

std::unique_ptr<Ruleset> load_ruleset(const KitFiles& files) {
  Names ids;
  for (const Registration& ruleset : kRulesets) ids.emplace_back(ruleset.id);
  static_cast<void>(files.rules.as_map());
  const Node* id = files.rules.find("ruleset");
  if (id == nullptr) fail(files.rules.where, "'ruleset' is missing", "expected " + either(ids));
  return kRulesets.at(id->as_choice(ids, "ruleset")).load(files);
}

}  // namespace hustings
