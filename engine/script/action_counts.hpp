// How often each player took each option of each question.

#pragma once

#include <string>
#include <vector>

#include "engine/core/enum_array.hpp"
#include "engine/core/game.hpp"

namespace hustings::script {

class ActionCounts {
 public:
  /// A script can make up options without end. Those past this many have no question and no option.
  static constexpr std::size_t kMostActions = 1000;

  struct Action {
    std::uint64_t key = 0;
    std::string question{};
    std::string option{};
    EnumArray<Player, std::int64_t, kMaxPlayers> times{};
  };

  /// The same question and option always have the same key. A new action is for the caller to name.
  Action& count(std::uint64_t key, Player player, bool& is_new);
  ActionCounts& operator+=(const ActionCounts& other);

  const std::vector<Action>& actions() const { return actions_; }

 private:
  Action& find_or_add(std::uint64_t key, bool& is_new);

  std::vector<Action> actions_;  // In the order of their keys.
};

}  // namespace hustings::script
