#pragma once

#include <filesystem>

#include "generator/kit/kit.hpp"

namespace hustings {

/// Gives `kit` one part, `cards`: a card on the default template for each row of a spreadsheet, and each
/// copy.
void read_lone_deck(const std::filesystem::path& file, Kit& kit, Diagnostics& diagnostics);

}  // namespace hustings
