#include "generator/games/ruleset.hpp"

#include <fmt/core.h>

namespace hustings {

Node KitFiles::read(const std::string& name) const {
  std::optional<Node> file = find(name);
  if (!file) fail(rules.find("ruleset")->where, "this ruleset needs the file " + name + ".yaml");
  return std::move(*file);
}

void fail_without_ruling(const Location& where, std::string_view ruling) {
  fail(where, "the rules as written cannot finish this count",
       fmt::format("it needs the ruling '{}'", ruling));
}

}  // namespace hustings
