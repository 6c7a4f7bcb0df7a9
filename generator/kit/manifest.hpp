#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// Reads kit.yaml into the kit's title, language and parts.
void read_manifest(const Node& file, Kit& kit, Diagnostics& diagnostics);

}  // namespace hustings
