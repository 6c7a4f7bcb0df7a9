// Which of a kit's messages a translator is asked for.

#pragma once

#include "generator/kit/kit.hpp"
#include "generator/translate/merge.hpp"

namespace hustings {

/// A message needs words of its own. A shared one also needs a kit that has a use for it: a kit of decks
/// alone has none, and one with no game has none for those about play.
bool is_offered(const Message& message, const Kit& kit);

struct Progress {
  int translated = 0;
  int stale = 0;
  int missing = 0;

  void count(const PoEntry& entry);
};

/// Of the entries that are offered.
Progress progress_of(const PoFile& merged, const Kit& kit);

}  // namespace hustings
