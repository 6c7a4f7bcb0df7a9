// What becomes of a message's stars.

#pragma once

#include "generator/base/message.hpp"

namespace hustings {

/// Over all the cases of a message.
struct Emphasis {
  bool is_used = false;
  std::size_t stray_stars = 0;  ///< That touch a word, and would print.
};

Emphasis emphasis_of(const Pattern& pattern);

}  // namespace hustings
