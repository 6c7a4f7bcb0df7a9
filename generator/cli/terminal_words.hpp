// A kit's messages as lines for the terminal.

#pragma once

#include <string>

#include "generator/cli/command.hpp"

namespace hustings {

/// `--lang`, for a command that tells a game.
void declare_told_language(Arguments& arguments, std::string& tag);

/// In the kit's own language if `tag` is empty. The kit and the call must outlive the result.
Say terminal_words(const Kit& kit, const std::string& tag, const std::string& more_locales,
                   const Invocation& call);

}  // namespace hustings
