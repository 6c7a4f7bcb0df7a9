#include "engine/script/action_counts.hpp"

#include <algorithm>

namespace hustings::script {

ActionCounts::Action& ActionCounts::find_or_add(std::uint64_t key, bool& is_new) {
  constexpr std::uint64_t kOthers = 0;
  auto action = std::ranges::lower_bound(actions_, key, {}, &Action::key);
  is_new = action == actions_.end() || action->key != key;
  if (is_new && key != kOthers && actions_.size() >= kMostActions) {
    Action& others = find_or_add(kOthers, is_new);
    is_new = false;
    return others;
  }
  if (is_new) action = actions_.insert(action, {key});
  return *action;
}

ActionCounts::Action& ActionCounts::count(std::uint64_t key, Player player, bool& is_new) {
  Action& action = find_or_add(key, is_new);
  ++action.times[player];
  return action;
}

ActionCounts& ActionCounts::operator+=(const ActionCounts& other) {
  for (const Action& theirs : other.actions_) {
    bool is_new = false;
    Action& own = find_or_add(theirs.key, is_new);
    if (is_new) own = {theirs.key, theirs.question, theirs.option};
    for (const Player player : Players::first(kMaxPlayers)) own.times[player] += theirs.times[player];
  }
  return *this;
}

}  // namespace hustings::script
