// A rulebook's worked examples.

#pragma once

#include <functional>

#include "generator/rules/ruleset.hpp"

namespace hustings {

/// Has a game play each position of a kit's examples.yaml, if it has one, and returns the results by their
/// keys.
Record play_examples(const ExamplesReader& read, const std::function<Value(const Node&)>& play,
                     Diagnostics& diagnostics);

/// Which of a game's `kinds` an example is.
std::size_t kind_of_example(const Node& example, const Names& kinds);

}  // namespace hustings
