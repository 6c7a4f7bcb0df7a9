// The notes that a catalogue has for its translator.

#pragma once

#include <vector>

#include "generator/formats/po.hpp"
#include "generator/pipeline/build.hpp"

namespace hustings {

/// Gives each entry its notes: where it is printed, what its placeholders hold, and how much room it has.
/// `pdfs` are a surveyed build in the source language.
void annotate(PoFile& catalogue, const Kit& kit, const std::vector<Pdf>& pdfs);

}  // namespace hustings
