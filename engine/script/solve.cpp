#include "engine/script/solve.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "engine/core/parallel.hpp"

namespace hustings::script {
namespace {

using Kind = Graph::Node::Kind;

constexpr double kDraw = 0.5;
constexpr double kSettled = 1e-14;
constexpr double kEquallyGood = 1e-11;
constexpr std::int64_t kMostVisits = 3'000'000'000;

class Solver {
 public:
  Solver(Graph& graph, Player hero, std::stop_token stop)
      : graph_(graph), hero_(hero), stop_(std::move(stop)) {}

  bool find_values() {
    values_.assign(graph_.nodes.size(), kDraw);
    const Components components(graph_);
    for (std::size_t component = 0; component < components.size(); ++component) {
      if (!settle_values(components[component])) return false;
    }
    return true;
  }
  std::vector<double> take_values() { return std::move(values_); }

  /// Takes the weight from each move that is not among the best.
  bool keep_best_moves() {
    if (std::ranges::count(graph_.nodes, Kind::decision, &Graph::Node::kind) == 0) return true;
    if (!find_values()) return false;
    for (std::uint32_t node = 0; node < graph_.nodes.size(); ++node) {
      if (graph_.nodes[node].kind != Kind::decision) continue;
      const double best = value_of(node);
      for (Graph::Edge& edge : graph_.edges_of(node))
        edge.weight = std::abs(values_[edge.to] - best) < kEquallyGood ? 1 : 0;
    }
    return true;
  }

  /// Lets one game's worth of chance flow from the start to the ends.
  std::optional<Odds> flow(int players) {
    Odds odds{std::vector<double>(static_cast<std::size_t>(players))};
    std::vector<double> waiting(graph_.nodes.size());
    waiting[0] = 1;
    const Components components(graph_);
    for (std::size_t component = components.size(); component-- > 0;) {
      const std::span<const std::uint32_t> nodes = components[component];
      const auto inside = [&] {
        double sum = 0;
        for (const std::uint32_t node : nodes) sum += waiting[node];
        return sum;
      };
      const double entered = inside();
      if (components.is_trap(graph_, component)) {
        odds.endless += entered;
        odds.no_winner += entered;
        continue;
      }
      while (inside() > entered * kSettled) {
        if (!may_sweep(nodes)) return std::nullopt;
        for (const std::uint32_t node : std::views::reverse(nodes)) pass_on(node, waiting, odds);
      }
    }
    return odds;
  }

 private:
  bool may_sweep(std::span<const std::uint32_t> nodes) {
    throw_if_cancelled(stop_);
    visits_ += std::ssize(nodes);
    return visits_ < kMostVisits;
  }

  double value_of(std::uint32_t index) const {
    const Graph::Node& node = graph_.nodes[index];
    if (node.kind == Kind::end)
      return kDraw + (node.winners.has(hero_) ? kDraw : 0) -
             (node.winners.without(hero_).empty() ? 0 : kDraw);
    const std::span<const Graph::Edge> edges = graph_.edges_of(index);
    if (node.kind == Kind::decision) {
      const auto [lowest, highest] = std::ranges::minmax(
          edges | std::views::transform([&](Graph::Edge edge) { return values_[edge.to]; }));
      return node.player == hero_ ? highest : lowest;
    }
    double sum = 0;
    std::uint32_t weights = 0;
    for (const auto [to, weight] : edges) {
      sum += weight * values_[to];
      weights += weight;
    }
    return sum / weights;
  }

  bool settle_values(std::span<const std::uint32_t> nodes) {
    for (double change = 1; change > kSettled;) {
      if (!may_sweep(nodes)) return false;
      change = 0;
      for (const std::uint32_t node : nodes) {
        const double before = std::exchange(values_[node], value_of(node));
        change = std::max(change, std::abs(values_[node] - before));
      }
    }
    return true;
  }

  void pass_on(std::uint32_t index, std::vector<double>& waiting, Odds& odds) const {
    const Graph::Node& node = graph_.nodes[index];
    const double chance = std::exchange(waiting[index], 0);
    if (chance == 0) return;
    if (node.starts_step) odds.steps += chance;
    if (node.kind == Kind::end) {
      for (const Player winner : node.winners) odds.wins[static_cast<std::size_t>(winner)] += chance;
      if (node.winners.empty()) odds.no_winner += chance;
      return;
    }
    std::uint32_t weights = 0;
    for (const Graph::Edge edge : graph_.edges_of(index)) weights += edge.weight;
    const double share = chance / weights;
    for (const auto [to, weight] : graph_.edges_of(index)) waiting[to] += share * weight;
  }

  Graph& graph_;
  Player hero_;
  std::stop_token stop_;
  std::vector<double> values_;
  std::int64_t visits_ = 0;
};

}  // namespace

std::optional<Odds> solve(Graph graph, int players, Player hero, const std::stop_token& stop) {
  Solver solver(graph, hero, stop);
  return solver.keep_best_moves() ? solver.flow(players) : std::nullopt;
}

std::optional<std::vector<double>> values_of(Graph& graph, Player hero, const std::stop_token& stop) {
  Solver solver(graph, hero, stop);
  if (!solver.find_values()) return std::nullopt;
  return solver.take_values();
}

}  // namespace hustings::script
