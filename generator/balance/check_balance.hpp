// The checks of balance.

#pragma once

#include "generator/rules/kit_with_rules.hpp"

namespace hustings {

/// Adds them, unless `findings` show that the game's rules are at fault. The kit has a ruleset.
void check_balance(const KitWithRules& kit, const CheckRequest& request, Findings& findings);

}  // namespace hustings
