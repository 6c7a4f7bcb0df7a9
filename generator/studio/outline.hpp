// What a kit has, for the page's menus.

#pragma once

#include "generator/studio/revision.hpp"

namespace hustings {

/// Its title, parts, languages and policies, and the papers and layouts. The revision must be sound.
Value outline_json(const Revision& revision);

}  // namespace hustings
