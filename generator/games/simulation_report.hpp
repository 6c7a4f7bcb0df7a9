#pragma once

#include "generator/games/ruleset.hpp"

namespace hustings {

Report report_simulation(const Simulation& simulation, const SimulationRequest& request);

/// The same figures for a template, as percentages and with printable names.
Value simulation_values(const Simulation& simulation, const SimulationRequest& request);

}  // namespace hustings
