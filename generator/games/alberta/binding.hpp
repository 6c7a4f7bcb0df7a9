#pragma once

#include "generator/games/ruleset.hpp"

namespace hustings::alberta {

std::unique_ptr<Ruleset> load(const KitFiles& files);

}  // namespace hustings::alberta
