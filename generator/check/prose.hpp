// The checks of a kit's words against its rules. Each needs a kit with a ruleset.

#pragma once

#include <vector>

#include "generator/pipeline/build.hpp"
#include "generator/rules/kit_with_rules.hpp"

namespace hustings {

/// Rule numbers that were typed where a placeholder belongs.
Finding check_typed_numbers(const KitWithRules& kit);

/// Texts that an author wrote in place of generated ones, against the numbers of their effects.
Finding check_own_texts(const KitWithRules& kit);

/// Rule numbers and rulings that no part with the rulebook in it prints.
Finding check_rules_stated(const KitWithRules& kit, const std::vector<Pdf>& pdfs);

}  // namespace hustings
