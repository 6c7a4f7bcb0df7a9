// The ruleset whose rules are a kit's own Lua.

#pragma once

#include "generator/rules/ruleset.hpp"

namespace hustings::script {

std::unique_ptr<Ruleset> load(const GameFiles& files);

}  // namespace hustings::script
