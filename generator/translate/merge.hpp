// Bringing a catalogue up to date.

#pragma once

#include "generator/formats/po.hpp"
#include "generator/l10n/catalogue.hpp"

namespace hustings {

/// Whether an entry has a text that may be printed.
inline bool is_current(const PoEntry& entry) {
  return !entry.obsolete && !entry.fuzzy && !entry.text.empty();
}

inline bool holds_work(const PoEntry& entry) {
  return !entry.text.empty() || !entry.comments.empty() || !entry.plural_texts.empty();
}

/// Whether an entry was written for an earlier source, and the other is for the present one.
inline bool is_outdated_by(const PoEntry& entry, const PoEntry& other) {
  return entry.fuzzy && !entry.previous.empty() && is_current(other);
}

/// A catalogue brought up to date with a kit: an entry for each of `messages`, in their order, and then the
/// obsolete ones. An entry whose source has changed is fuzzy and has the previous source. A message with a
/// new id takes over the entry that it most likely had, and one that has lost its id goes by its source.
PoFile merge(const std::vector<MessagePtr>& messages, PoFile old);

/// `newer` laid over `older`. Both are merged with the same messages. An empty text replaces nothing, and an
/// outdated one becomes a comment.
PoFile overlay(PoFile newer, const PoFile& older);

}  // namespace hustings
