// The files that an earlier export made, and this one does not.

#pragma once

#include "generator/export/export.hpp"

namespace hustings {

/// They might be uploaded with the rest, so they are named. Those of other parts or options are not meant.
void note_leftovers(const Exported& made, const Kit& kit, Diagnostics& diagnostics);

}  // namespace hustings
