// Checking translations against their sources.

#pragma once

#include <utility>
#include <vector>

#include "generator/formats/po.hpp"
#include "generator/l10n/catalogue.hpp"
#include "generator/l10n/language.hpp"

namespace hustings {

/// What a catalogue is read for.
enum class Reading : std::uint8_t {
  print,  ///< Faulty emphasis is only a note, since a stored catalogue may never have been checked for it.
  import,
  draft,  ///< Entries that are stale or faulty are taken too, if they can be worded.
};

/// A translator's comment that has this turns off the check of an entry's numbers.
inline constexpr std::string_view kNumbersChecked = "numbers checked";

/// Parses each current entry of a merged catalogue, and compares it with its source: placeholders, cases,
/// plural forms, icons, links, emphasis and numbers. Returns those that pass. Each problem names its entry.
Translations review(const PoFile& merged, const Catalogue& catalogue, const Language& source,
                    const Language& target, Reading reading, Diagnostics& diagnostics);

/// The plural forms that a game's counts can need, each with the least number that takes it.
std::vector<std::pair<std::string, int>> plural_forms_of(const Language& language, bool is_ordinal);

}  // namespace hustings
