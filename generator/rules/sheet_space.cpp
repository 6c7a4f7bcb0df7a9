#include "generator/rules/sheet_space.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/rules/printed_sheet.hpp"

namespace hustings {

Node bound_node(const learning::Test& test, std::string key) {
  const bool is_lower = test.least > -learning::kNoBound;
  const float bound = is_lower ? test.least : test.most;
  return map_node({scalar_node(fmt::format("{}", bound), is_lower ? "least" : "most")}, std::move(key));
}

Node row_node(std::vector<Node> tests, Node answer) {
  answer.key = "do";
  if (tests.empty()) return map_node({std::move(answer)});
  return map_node({map_node(std::move(tests), "if"), std::move(answer)});
}

Node usual_simulation_node() {
  const Run usual = PrintedSheet().run({});
  return map_node(
      {scalar_node(std::to_string(usual.games), "games"), scalar_node(std::to_string(usual.seed), "seed")},
      "simulation");
}

Node& node_at(Node& file, const Names& path) {
  Node* node = &file;
  for (const std::string& key : path) {
    const auto known = std::ranges::find(node->items, key, &Node::key);
    node = known == node->items.end() ? &node->items.emplace_back(map_node({}, key)) : &*known;
  }
  return *node;
}

}  // namespace hustings
