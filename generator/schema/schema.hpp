// JSON Schemas of the files that people edit, for their editors.

#pragma once

#include <string>

#include "generator/base/text.hpp"

namespace hustings {

/// `kit` for kit.yaml, and `template`.
inline Names schema_names() { return {"kit", "template"}; }

/// Draft 7. It has the keys and choices of the tables that Hustings reads the file by, and refuses nothing
/// that Hustings takes.
std::string json_schema(const std::string& name);

}  // namespace hustings
