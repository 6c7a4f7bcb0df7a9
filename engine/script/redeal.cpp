#include "engine/script/redeal.hpp"

#include <algorithm>
#include <numeric>

namespace hustings::script {

Redeal::Redeal(Machine& machine, Player player) : machine_(machine), lists_(machine.unseen(player)) {}

void Redeal::pin(Slot slot) { pinned_.push_back(slot); }

void Redeal::deal(Random* random) {
  for (int pool = 0; !lists_.empty() && pool <= lists_.back().pool; ++pool) {
    std::vector<Slot> slots;
    for (std::size_t list = 0; list < lists_.size(); ++list) {
      for (std::size_t place = 0; lists_[list].pool == pool && place < lists_[list].items.size(); ++place) {
        if (std::ranges::count(pinned_, Slot{list, place}) == 0) slots.push_back({list, place});
      }
    }
    // Items are known by the slots that they started in.
    std::vector<std::size_t> wanted(slots.size());
    std::iota(wanted.begin(), wanted.end(), 0);
    std::vector<std::size_t> item_in = wanted;
    std::vector<std::size_t> slot_of = wanted;
    std::ranges::stable_sort(wanted, {}, [&](std::size_t item) -> const std::string& {
      return lists_[slots[item].list].items[slots[item].place];
    });
    for (std::size_t i = 1; random != nullptr && i < wanted.size(); ++i)
      std::swap(wanted[i], wanted[static_cast<std::size_t>(random->below(static_cast<int>(i) + 1))]);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      const std::size_t from = slot_of[wanted[slot]];
      if (from == slot) continue;
      swaps_.emplace_back(slots[slot], slots[from]);
      slot_of[item_in[slot]] = from;
      item_in[from] = item_in[slot];
    }
  }
  machine_.swap_unseen(swaps_);
}

void Redeal::undo() {
  std::ranges::reverse(swaps_);
  machine_.swap_unseen(std::exchange(swaps_, {}));
}

int count_of(const Unseen& lists, const std::string& item) {
  std::ptrdiff_t count = 0;
  for (const UnseenList& list : lists) count += std::ranges::count(list.items, item);
  return static_cast<int>(count);
}

bool moved_unseen(const Unseen& before, const Unseen& after, const std::string& item) {
  if (count_of(before, item) == 0 || count_of(after, item) < count_of(before, item)) return false;
  if (before.size() != after.size()) return true;
  for (std::size_t list = 0; list < before.size(); ++list) {
    if (std::ranges::count(after[list].items, item) < std::ranges::count(before[list].items, item))
      return true;
  }
  return false;
}

}  // namespace hustings::script
