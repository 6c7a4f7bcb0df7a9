#pragma once

#include <map>

#include "generator/games/ruleset.hpp"

namespace hustings {

/// How much of something each game needed, for comparing with what the kit prints.
class Demand {
 public:
  void add(int needed) { ++games_by_need_[needed]; }
  Demand& operator+=(const Demand& other);

  /// Whether `printed` is enough for 99.9% of the games. `things` is the plural noun, and `where` is blamed.
  Finding against(std::string id, int printed, const std::string& things, const Location& where) const;

 private:
  std::map<int, std::int64_t> games_by_need_;
};

}  // namespace hustings
