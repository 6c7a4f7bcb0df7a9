// A simulation's results as text, as JSON and as values for the PDF.

#pragma once

#include "generator/rules/ruleset.hpp"

namespace hustings {

Report report_simulation(const Simulation& simulation, const SimulationRequest& request);

/// The same figures for a template, as percentages and with printable names.
Value simulation_values(const Simulation& simulation, const SimulationRequest& request);

}  // namespace hustings
