// The option --set.

#pragma once

#include "generator/formats/node.hpp"

namespace hustings {

/// Applies one `--set path.to.key=value` to a parsed file. Keys that are new are added, so that the file's
/// reader judges them, and its diagnostics point into the argument.
void apply_setting(Node& file, const std::string& setting);

}  // namespace hustings
