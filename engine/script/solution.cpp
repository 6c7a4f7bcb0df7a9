// A game is played on the machine and followed in its graph, move for move.

#include "engine/script/solution.hpp"

#include <algorithm>
#include <set>

#include "engine/script/explore.hpp"
#include "engine/script/solve.hpp"

namespace hustings::script {
namespace {

constexpr Player kHero{};

/// The answers that have a branch, in the graph's order. Of the copies of a card, that is only the first.
std::vector<int> answers_with_branches(Machine& machine) {
  const bool is_draw = machine.request().kind == Request::Kind::draw;
  std::vector<int> answers;
  std::set<std::string> cards;
  for (int answer = 0; answer < machine.request().choices; ++answer) {
    if (!is_draw || cards.insert(machine.option(answer)).second) answers.push_back(answer);
  }
  return answers;
}

class GraphSolution final : public Solution<ScriptGame> {
 public:
  GraphSolution(const ScriptGame& game, Graph graph, std::vector<double> values)
      : game_(game), graph_(std::move(graph)), values_(std::move(values)) {}

  bool play(const Choose& choose, int most_moves, Random& random) const override {
    State state = game_.start();
    std::uint32_t node = 0;
    for (int moves = 0; state.prompt.open() && moves < most_moves; ++moves) {
      const std::vector<int> answers = answers_with_branches(game_.machine(state));
      std::size_t branch = 0;
      if (answers.size() > 1) {
        // The nodes before this fork are steps and moves that can go only one way.
        while (graph_.nodes[node].edges == 1) node = graph_.edges_of(node).front().to;
        if (graph_.nodes[node].edges != answers.size()) throw Diverged();
        branch = state.prompt.kind == Prompt::Kind::chance
                     ? branch_by_chance(node, random.below(state.prompt.choices))
                     : static_cast<std::size_t>(choose(state, worths_at(node)));
        node = graph_.edges_of(node)[branch].to;
      }
      game_.apply(state, game_.move(state, answers[branch]));
    }
    return state.prompt.kind == Prompt::Kind::over;
  }

 private:
  /// A branch's weight is the number of sides or cards that it stands for.
  std::size_t branch_by_chance(std::uint32_t node, int side) const {
    const std::span<const Graph::Edge> edges = graph_.edges_of(node);
    std::size_t branch = 0;
    for (auto left = static_cast<std::uint32_t>(side); left >= edges[branch].weight; ++branch)
      left -= edges[branch].weight;
    return branch;
  }

  std::vector<double> worths_at(std::uint32_t node) const {
    std::vector<double> worths;
    for (const Graph::Edge edge : graph_.edges_of(node))
      worths.push_back(graph_.nodes[node].player == kHero ? values_[edge.to] : 1 - values_[edge.to]);
    return worths;
  }

  const ScriptGame& game_;
  Graph graph_;
  std::vector<double> values_;  // By node.
};

}  // namespace

std::unique_ptr<const Solution<ScriptGame>> solution_of(const ScriptGame& game, const Workers& workers) {
  if (game.players() != 2 || game.pool()->borrow(2)->definitions().unseen.exists()) return nullptr;
  Exploration explored = explore(game, {{Way::best, Way::best}}, workers);
  const auto has_one_winner = [](const Graph::Node& node) { return node.winners.single(); };
  if (explored.end != Exploration::End::whole || std::ranges::none_of(explored.graph.nodes, has_one_winner))
    return nullptr;
  std::optional<std::vector<double>> values = values_of(explored.graph, kHero, workers.stop);
  if (!values) return nullptr;
  return std::make_unique<GraphSolution>(game, std::move(explored.graph), std::move(*values));
}

}  // namespace hustings::script
