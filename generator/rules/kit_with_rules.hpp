// A kit together with its game.

#pragma once

#include <memory>

#include "generator/kit/kit.hpp"
#include "generator/rules/ruleset.hpp"

namespace hustings {

struct KitWithRules : Kit {
  std::shared_ptr<const Ruleset> ruleset;  ///< Null if the kit has no rules.yaml.
};

}  // namespace hustings
