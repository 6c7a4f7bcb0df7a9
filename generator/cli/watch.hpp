// The option --watch.

#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "generator/cli/command.hpp"

namespace hustings {

/// Runs `work` now, and again whenever a kit's file in `folders` has changed, apart from those in `ignored`.
/// Its problems are shown, and only a wrong call on the first run ends it.
[[noreturn]] void watch(const std::vector<std::filesystem::path>& folders,
                        const std::filesystem::path& ignored, const Invocation& call,
                        const std::function<void(const Invocation&)>& work);

}  // namespace hustings
