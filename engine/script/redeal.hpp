// Dealing again what a player cannot see.

#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "engine/script/machine.hpp"

namespace hustings::script {

/// Moves the items of a player's unseen lists about, each within its pool. Where they end up never depends on
/// where they were.
class Redeal {
 public:
  Redeal(Machine& machine, Player player);

  /// Leaves an item where it is.
  void pin(Slot slot);
  /// In the order of their texts, or shuffled if `random` is given. It is called once.
  void deal(Random* random);
  /// Puts them back. Nothing may have called `unseen` since.
  void undo();

 private:
  Machine& machine_;
  Unseen lists_;
  std::vector<Slot> pinned_;
  std::vector<std::pair<Slot, Slot>> swaps_;
};

int count_of(const Unseen& lists, const std::string& item);

/// Whether an item went from one unseen list to another, as a card does that is discarded face down.
bool moved_unseen(const Unseen& before, const Unseen& after, const std::string& item);

}  // namespace hustings::script
