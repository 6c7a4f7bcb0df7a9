// Every way that a game can go.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/game.hpp"

namespace hustings::script {

/// Node 0 is the start.
struct Graph {
  struct Edge {
    std::uint32_t to = 0;
    std::uint32_t weight =
        0;  ///< Its chance is its share of its node's weights. With none, it is never taken.
  };

  /// A position, or a roll, draw or choice inside a step.
  struct Node {
    enum class Kind : std::uint8_t { chance, decision, end };

    std::uint32_t first_edge = 0;
    Players winners{};
    std::uint16_t edges = 0;
    Kind kind = Kind::chance;
    Player player{};
    bool starts_step = false;
  };

  std::vector<Node> nodes;
  std::vector<Edge> edges;

  std::span<const Edge> edges_of(std::uint32_t node) const {
    return std::span(edges).subspan(nodes[node].first_edge, nodes[node].edges);
  }
  std::span<Edge> edges_of(std::uint32_t node) {
    return std::span(edges).subspan(nodes[node].first_edge, nodes[node].edges);
  }
};

/// The sets of nodes that can all reach each other, of those that the start can reach. A set comes after all
/// that it leads to, and so does a node within its set, but for the edges that close a cycle.
class Components {
 public:
  explicit Components(const Graph& graph);

  std::size_t size() const { return ends_.size(); }
  std::span<const std::uint32_t> operator[](std::size_t component) const;
  /// Whether play can neither end in it nor leave it.
  bool is_trap(const Graph& graph, std::size_t component) const;

 private:
  std::vector<std::uint32_t> nodes_;
  std::vector<std::uint32_t> ends_;
  std::vector<std::uint32_t> component_of_;
};

}  // namespace hustings::script
