// The one place that knows the games by name.

#pragma once

#include "generator/rules/kit_with_rules.hpp"

namespace hustings {

/// Binds the game that rules.yaml names.
std::unique_ptr<Ruleset> load_ruleset(const GameFiles& files);

/// As `load_kit` does, and with its game bound.
KitWithRules load_kit_with_rules(const std::string& name, LoadOptions options, const Bundle& bundle,
                                 Diagnostics& diagnostics);

}  // namespace hustings
