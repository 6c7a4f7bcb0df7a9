// Places in a kit's files, and the problems there, as the page gets them.

#pragma once

#include "generator/base/value.hpp"

namespace hustings {

/// None for one that points nowhere.
Value place_json(const Location& where);
/// A draft makes warnings of the errors that would stop a build.
Diagnostic::Severity severity_in_build(const Diagnostic& problem);
Record problem_json(const Diagnostic& problem);
/// The first few hundred.
List problems_json(const Diagnostics& diagnostics);

inline constexpr std::size_t kMostProblemsShown = 300;

}  // namespace hustings
