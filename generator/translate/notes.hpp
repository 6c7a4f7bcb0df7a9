// The notes that a catalogue has for its translator.

#pragma once

#include <map>
#include <vector>

#include "generator/formats/po.hpp"
#include "generator/pipeline/build.hpp"

namespace hustings {

/// Gives each entry its notes and flags: where it is printed, what its placeholders hold, which plural forms
/// it needs and how much room it has. `pdfs` are a surveyed build in `language`.
void annotate(PoFile& catalogue, const Kit& kit, const Language& language, const std::vector<Pdf>& pdfs);

/// The most characters that some entries may have, placeholders and stars counted. One with cases has no
/// limit.
std::map<std::string, int> length_limits(const Kit& kit, const std::vector<Pdf>& pdfs);

}  // namespace hustings
