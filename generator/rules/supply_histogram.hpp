// Whether a kit prints enough of something.

#pragma once

#include <map>

#include "generator/rules/ruleset.hpp"

namespace hustings {

/// How much of something each game needed, for comparing with what the kit prints.
class SupplyHistogram {
 public:
  void add(int needed) { ++games_by_need_[needed]; }
  SupplyHistogram& operator+=(const SupplyHistogram& other);

  /// Whether `printed` is enough for 99.9% of the games. `things` is the plural noun, and `where` is blamed.
  Finding against(std::string id, int printed, const std::string& things, const Location& where) const;

  /// Likewise, in the caller's own words.
  Finding against(std::string id, int printed, std::string summary, const Diagnostic& shortage) const;

 private:
  std::int64_t games_needing_over(int amount) const;
  std::int64_t games() const;
  /// What is enough for 99.9% of the games.
  int enough() const;

  std::map<int, std::int64_t> games_by_need_;
};

}  // namespace hustings
