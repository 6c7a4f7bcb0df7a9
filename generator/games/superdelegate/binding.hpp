// Superdelegate as a ruleset.

#pragma once

#include "generator/rules/ruleset.hpp"

namespace hustings::superdelegate {

std::unique_ptr<Ruleset> load(const GameFiles& files);

}  // namespace hustings::superdelegate
