#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// Runs every check that applies to a kit. `loading` has the warnings from reading it.
Findings check_kit(const Kit& kit, const Bundle& bundle, const std::filesystem::path& more_locales,
                   const CheckRequest& request, const Diagnostics& loading);

/// The problems that stopped a kit from being read, under the checks that they belong to.
Findings findings_of_unreadable_kit(const Diagnostics& loading);

}  // namespace hustings
