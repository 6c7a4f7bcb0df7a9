// Checking that translations keep to the glossary.

#pragma once

#include "generator/l10n/catalogue.hpp"
#include "generator/l10n/language.hpp"

namespace hustings {

/// Warns where a rule's source has a term of the glossary, and its translation lacks that term's.
void check_glossary(const Translations& translations, const Catalogue& catalogue, Diagnostics& diagnostics);

}  // namespace hustings
