#include "generator/rules/dice_source.hpp"

#include <fmt/format.h>

#include "generator/base/diagnostic.hpp"

namespace hustings {

Die DiceSource::roll(const std::string& purpose) {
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
