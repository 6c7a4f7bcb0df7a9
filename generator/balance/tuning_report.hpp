// What `tune` found, as text and as JSON.

#pragma once

#include "generator/balance/tuner.hpp"

namespace hustings {

Report report_tuning(const Tuning& tuning, const TuneRequest& request);

}  // namespace hustings
