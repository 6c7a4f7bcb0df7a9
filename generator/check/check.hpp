// Running every check on a kit.

#pragma once

#include "generator/pipeline/workspace.hpp"
#include "generator/rules/kit_with_rules.hpp"

namespace hustings {

/// Runs every check that applies to a kit. `loading` has the warnings from reading it.
Findings check_kit(const KitWithRules& kit, const Workspace& workspace,
                   const std::filesystem::path& more_locales, const CheckRequest& request,
                   const Diagnostics& loading);

/// The problems that stopped a kit from being read, under the checks that they belong to.
Findings findings_of_unreadable_kit(const Diagnostics& loading);

}  // namespace hustings
