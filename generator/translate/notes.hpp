#pragma once

#include <vector>

#include "generator/build/build.hpp"
#include "generator/input/po.hpp"

namespace hustings {

/// Gives each entry its notes: where it is printed, what its placeholders hold, and how much room it has.
/// `pdfs` are a surveyed build in the source language.
void annotate(PoFile& catalogue, const Kit& kit, const std::vector<Pdf>& pdfs);

}  // namespace hustings
