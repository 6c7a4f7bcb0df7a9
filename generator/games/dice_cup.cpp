#include "generator/games/dice_cup.hpp"

#include <fmt/core.h>

#include "generator/input/diagnostic.hpp"

namespace hustings {

Die DiceCup::roll(const std::string& purpose) {
  if (random_) return rolled_.emplace_back(random_->roll());
  if (rolled_.size() == given_.size()) {
    fail({},
         fmt::format("--dice gave {} {}, and one more is needed {}", given_.size(),
                     given_.size() == 1 ? "roll" : "rolls", purpose),
         "roll again and add it to the list");
  }
  return rolled_.emplace_back(given_[rolled_.size()]);
}

}  // namespace hustings
