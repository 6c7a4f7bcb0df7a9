// Telling of an exception that no input should cause.

#pragma once

#include <exception>
#include <string>

#include "generator/base/diagnostic.hpp"

namespace hustings {

inline Diagnostic own_failure(const std::exception& failure) {
  return {.message = std::string("Hustings itself failed: ") + failure.what(),
          .hint = "this is a bug; please report it with the kit"};
}

}  // namespace hustings
