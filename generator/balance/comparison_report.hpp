// A comparison as text, as JSON and as values for the PDF.

#pragma once

#include "generator/balance/comparison.hpp"

namespace hustings {

Report report_comparison(const Comparison& comparison, const SimulationRequest& request);
Value comparison_values(const Comparison& comparison, const SimulationRequest& request);

}  // namespace hustings
