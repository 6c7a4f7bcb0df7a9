// Keeping a translator's faulty entries without printing them.

#pragma once

#include "generator/formats/po.hpp"

namespace hustings {

/// The same problems, each with the entry of a merged catalogue that it lies in. An error that no entry
/// controls is not the translator's, and becomes a warning.
Diagnostics laid_at_entries(const Diagnostics& problems, const PoFile& catalogue);

/// Marks each entry that has an error as fuzzy, with the error as a comment, and warns of it. Where `stored`
/// has a translation in use, that stays, and the faulty text becomes a comment too.
void set_aside_faulty(const Diagnostics& problems, const PoFile& stored, PoFile& catalogue,
                      Diagnostics& diagnostics);

/// Removes those comments from the entries that have been mended.
void forget_mended_faults(const PoFile& stored, PoFile& catalogue);

}  // namespace hustings
