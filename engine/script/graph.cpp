#include "engine/script/graph.hpp"

#include <algorithm>
#include <limits>

namespace hustings::script {
namespace {

constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

}  // namespace

/// Tarjan's algorithm, with a stack of its own, since a game can be millions of moves deep.
Components::Components(const Graph& graph) : component_of_(graph.nodes.size(), kNone) {
  struct Visit {
    std::uint32_t node;
    std::uint32_t number;  // In the order of entering.
    std::uint32_t earlier_finished;
    std::uint32_t next_edge = 0;
  };
  std::vector<std::uint32_t> lowest(graph.nodes.size(), kNone);  // The lowest number that it reaches.
  std::vector<std::uint32_t> finished;                           // And in no component yet.
  std::vector<Visit> path;
  std::uint32_t entered = 0;
  const auto enter = [&](std::uint32_t node) {
    lowest[node] = entered++;
    path.push_back({node, lowest[node], static_cast<std::uint32_t>(finished.size())});
  };
  for (enter(0); !path.empty();) {
    Visit& visit = path.back();
    const std::span<const Graph::Edge> edges = graph.edges_of(visit.node);
    if (visit.next_edge < edges.size()) {
      const auto [to, weight] = edges[visit.next_edge];
      if (weight > 0 && lowest[to] == kNone) {
        enter(to);
        continue;
      }
      if (weight > 0 && component_of_[to] == kNone)
        lowest[visit.node] = std::min(lowest[visit.node], lowest[to]);
      ++visit.next_edge;
      continue;
    }
    finished.push_back(visit.node);
    if (lowest[visit.node] == visit.number) {
      for (const std::uint32_t node : std::span(finished).subspan(visit.earlier_finished)) {
        component_of_[node] = static_cast<std::uint32_t>(ends_.size());
        nodes_.push_back(node);
      }
      finished.resize(visit.earlier_finished);
      ends_.push_back(static_cast<std::uint32_t>(nodes_.size()));
    }
    path.pop_back();
  }
}

std::span<const std::uint32_t> Components::operator[](std::size_t component) const {
  const std::uint32_t first = component == 0 ? 0 : ends_[component - 1];
  return std::span(nodes_).subspan(first, ends_[component] - first);
}

bool Components::is_trap(const Graph& graph, std::size_t component) const {
  const auto leaves = [&](Graph::Edge edge) {
    return edge.weight > 0 && component_of_[edge.to] != component;
  };
  return std::ranges::none_of((*this)[component], [&](std::uint32_t node) {
    return graph.nodes[node].kind == Graph::Node::Kind::end ||
           std::ranges::any_of(graph.edges_of(node), leaves);
  });
}

}  // namespace hustings::script
