#include "generator/kit/game_files.hpp"

namespace hustings {

Node GameFiles::read(const std::string& name) const {
  std::optional<Node> file = find(name);
  if (!file) fail(rules.find("ruleset")->where, "this ruleset needs the file " + name + ".yaml");
  return std::move(*file);
}

}  // namespace hustings
