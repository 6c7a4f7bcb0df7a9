// The Alberta Election as a ruleset.

#pragma once

#include "generator/rules/ruleset.hpp"

namespace hustings::alberta {

std::unique_ptr<Ruleset> load(const GameFiles& files);

}  // namespace hustings::alberta
