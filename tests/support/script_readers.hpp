#pragma once

#include <string>

#include "generator/base/diagnostic.hpp"

namespace hustings::test {

// Each plays, searches, tells and replays a kit that is sound but for these bytes.
void read_lua(const std::string& bytes, Diagnostics& diagnostics);
/// Mangled Lua seldom runs. Here each four bytes pick a function that is offered, and awkward values to give
/// it.
void read_calls(const std::string& bytes, Diagnostics& diagnostics);
void read_referee_tables(const std::string& bytes, Diagnostics& diagnostics);

}  // namespace hustings::test
