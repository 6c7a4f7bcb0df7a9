// The referee sheets that can be learned for Superdelegate.

#pragma once

#include "engine/superdelegate/nomination.hpp"
#include "generator/rules/sheet_space.hpp"

namespace hustings::superdelegate {

/// For the bots of the kit's referee.yaml, or with none for as many as one person needs.
std::unique_ptr<const SheetSpace<Nomination>> sheet_space(const Rules& rules, const Node* current);

}  // namespace hustings::superdelegate
