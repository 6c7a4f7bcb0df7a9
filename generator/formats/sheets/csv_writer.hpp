// Writing CSV that a spreadsheet opens safely.

#pragma once

#include <string>
#include <vector>

#include "generator/base/suggest.hpp"

namespace hustings {

/// CSV that spreadsheets open as UTF-8. A cell that they would take for a formula gets an apostrophe in
/// front. With `numbers_are_text`, so does one that they would take for a number or a date.
std::string write_csv(const std::vector<Names>& rows, bool numbers_are_text);

/// A cell of such a file, without that apostrophe.
std::string unguarded(const std::string& cell);

}  // namespace hustings
