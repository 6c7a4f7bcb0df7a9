// The campaign trail: its spaces and their actions.

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/enum_array.hpp"
#include "engine/core/small_set.hpp"

namespace hustings::alberta {

enum class Action : std::uint8_t { doorknock, dogwhistle, pamphlets, fundraise, advertise, oppo, pray, card };
using Actions = SmallSet<Action>;

inline constexpr int kActionCount = 8;
inline constexpr EnumArray<Action, std::string_view, kActionCount> kActionIds{
    {"doorknock", "dogwhistle", "pamphlets", "fundraise", "advertise", "oppo", "pray", "card"}};

/// The campaign trail. It starts on Writ Drop and ends on Election Day, with the Debate between them.
struct Board {
  std::vector<Actions> spaces;
  int debate = 0;

  int election_day() const { return static_cast<int>(spaces.size()) - 1; }
  Actions actions_on(int space) const { return spaces[static_cast<std::size_t>(space)]; }
};

}  // namespace hustings::alberta
