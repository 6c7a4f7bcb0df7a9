// A Markdown rulebook as messages and values.

#pragma once

#include "generator/l10n/catalogue.hpp"

namespace hustings {

/// Reads rulebook.md, makes a message of each heading, paragraph, item and cell, and returns the values
/// `rulebook` and `section`.
///
/// A message's id is its section's anchor and its opening words, never its position, so that inserting a
/// paragraph renames no other.
Record read_rulebook(const SourcePtr& source, Catalogue& catalogue, Diagnostics& diagnostics);

}  // namespace hustings
