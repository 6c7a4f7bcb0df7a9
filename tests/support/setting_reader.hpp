#pragma once

#include <string>

#include "generator/base/diagnostic.hpp"

namespace hustings::test {

/// Each line is a value of --set, for a scripted kit whose bounds and free numbers are then read.
void read_settings(const std::string& bytes, Diagnostics& diagnostics);

}  // namespace hustings::test
