// Diagnostics in words, for the terminal.

#pragma once

#include <string>

#include "generator/base/diagnostic.hpp"

namespace hustings {

/// A place with some of its line on each side, and no control characters.
struct Excerpt {
  std::string before;
  std::string marked;
  std::string after;
};

/// `where` must have a source.
Excerpt excerpt_of(const Location& where);

/// The diagnostic as the terminal shows it, with its excerpt and carets.
std::string describe(const Diagnostic& diagnostic, bool colour = false);

/// All of a run's problems. One that repeats is told once, with a count and its other places.
std::string describe(const Diagnostics& diagnostics, bool colour = false);

}  // namespace hustings
