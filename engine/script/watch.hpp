// Looking for the faults that do not stop a script.

#pragma once

#include <optional>

#include "engine/script/tables.hpp"

namespace hustings::script {

/// A broken invariant, of a machine that is between steps or over.
std::optional<ScriptFault> check_invariants(Machine& machine);

/// State outside the position. The fault has no line.
std::optional<ScriptFault> check_constants(const Machine& machine);

/// Both of those, and also a position that cannot be copied, and an invariant that changes it.
/// This costs as much as several steps.
std::optional<ScriptFault> check_thoroughly(Machine& machine);

/// A question that the tables cannot answer, and if it `is_thorough`, a fact that changes the position or
/// looks at what is hidden.
std::optional<ScriptFault> check_tables(Machine& machine, const Tables& tables, bool is_thorough);

}  // namespace hustings::script
