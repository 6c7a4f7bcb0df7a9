#include "generator/rules/ruleset.hpp"

#include <fmt/core.h>

namespace hustings {

void fail_without_ruling(const Location& where, std::string_view ruling) {
  fail(where, "the rules as written cannot finish this count",
       fmt::format("it needs the ruling '{}'", ruling));
}

}  // namespace hustings
