// The dice of the command `score`.

#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/random.hpp"

namespace hustings {

/// The dice of a count: those that the table rolled, in order, or else ours.
class DiceSource {
 public:
  explicit DiceSource(std::vector<Die> given) : given_(std::move(given)) {}
  explicit DiceSource(std::uint64_t seed) : random_(seed) {}

  /// `purpose` ends the sentence "one more is needed ...", for when the given dice run out.
  Die roll(const std::string& purpose);
  const std::vector<Die>& rolled() const { return rolled_; }

 private:
  std::vector<Die> given_;
  std::optional<Random> random_;
  std::vector<Die> rolled_;
};

}  // namespace hustings
