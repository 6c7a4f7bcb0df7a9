#include "tests/support/scripts.hpp"

namespace hustings::test {

std::string sample_script(const std::string& name) {
  return (root() / "tests/samples/scripts" / name).string();
}

std::string Script::kit(const std::string& lua, const std::string& rules) const {
  write("game/kit.yaml", "format: 1\ntitle: Game\n");
  write("game/rules.yaml", "ruleset: script\n" + rules + "\n");
  write("game/rules.lua", lua);
  return path("game");
}

std::string Script::kit_with_step(const std::string& body) const {
  return kit("function setup() return {} end function step(game)\n" + body + "\nfinish({}) end\n");
}

std::string Script::printed_by(const std::string& body) const {
  const Result result = hustings({"play", kit_with_step(body)});
  if (result.code != 0) return result.err;
  const std::size_t start = result.out.find_first_not_of('\n', result.out.find('\n'));
  return result.out.substr(start, result.out.rfind("\n\nNobody wins") - start);
}

std::map<std::string, Node> Script::check(const std::string& folder, Names options) const {
  options.insert(options.begin(), {"check", folder, "--json", "-o", path("out")});
  const Node report = yaml(hustings(options).out);
  std::map<std::string, Node> results;
  for (const Node& result : report.find("results")->items) results.emplace(at(result, "id"), result);
  return results;
}

}  // namespace hustings::test
