// A catalogue as XLIFF 1.2.

#pragma once

#include <map>
#include <string>

#include "generator/formats/po.hpp"
#include "generator/l10n/catalogue.hpp"

namespace hustings {

/// A unit for each entry that is not obsolete. `limits` has the most characters that some entries may have.
std::string write_xliff(const PoFile& file, const Catalogue& catalogue,
                        const std::map<std::string, int>& limits);

/// Reads XLIFF 1.0 to 1.2. A unit whose id cannot be a message's has no context.
PoFile parse_xliff(const SourcePtr& source);

}  // namespace hustings
