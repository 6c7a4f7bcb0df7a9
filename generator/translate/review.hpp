// Checking translations against their sources.

#pragma once

#include "generator/formats/po.hpp"
#include "generator/l10n/catalogue.hpp"
#include "generator/l10n/language.hpp"

namespace hustings {

/// Parses each current entry of a merged catalogue, and compares it with its source: placeholders, cases,
/// plural forms, icons, links and numbers. Returns those that pass. Each problem names its entry.
Translations review(const PoFile& merged, const Catalogue& catalogue, const Language& source,
                    const Language& target, Diagnostics& diagnostics);

}  // namespace hustings
