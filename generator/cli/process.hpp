// Signals, fontconfig's current set-up and ICU's default locale, which belong to the whole process.

#pragma once

#include "generator/pipeline/workspace.hpp"

namespace hustings {

/// Makes the settings that hold for the whole process, and returns the hooks for those that change later.
ProcessHooks take_over_process();

/// For a command that runs until it is stopped, and leaves nothing half done.
void exit_with_success_on_signals();

}  // namespace hustings
