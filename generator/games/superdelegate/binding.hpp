#pragma once

#include "generator/games/ruleset.hpp"

namespace hustings::superdelegate {

std::unique_ptr<Ruleset> load(const KitFiles& files);

}  // namespace hustings::superdelegate
