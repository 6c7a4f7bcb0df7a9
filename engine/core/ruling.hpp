// How a game lists the gaps in its rules, and their readings.

#pragma once

#include <array>
#include <string_view>

namespace hustings {

/// A point on which a game's original rules are silent, and the readings that a kit may pick for it.
/// Every ruling also takes `none`, which plays the rules as written.
template <class Reading>
struct RulingSpec {
  struct Option {
    std::string_view id;  ///< Empty in an unused slot.
    Reading reading{};
  };

  std::string_view id;
  std::array<Option, 2> options;
};

}  // namespace hustings
