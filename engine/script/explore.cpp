#include "engine/script/explore.hpp"

#include <algorithm>

#include "engine/core/inspection.hpp"
#include "engine/script/estimate.hpp"
#include "engine/script/share.hpp"
#include "engine/script/watch.hpp"

namespace hustings::script {
namespace {

using End = Exploration::End;
using Kind = Graph::Node::Kind;

constexpr std::size_t kMostBytes = std::size_t{300} << 20U;
constexpr std::size_t kMostEdges = 25'000'000;
/// In the meter's unit, with a byte of a snapshot as one.
constexpr std::int64_t kMostWork = 1'500'000'000;
constexpr std::uint32_t kPositionsInShare = 128;
constexpr std::uint32_t kSharesAtOnce = 32;

/// The estimates of ways can err high, so they must be well past a limit.
End end_foreseen(const Size& size) {
  constexpr double kMargin = 3;
  if (size.positions > kMostPositions) return End::too_many_positions;
  if (size.ways_in_step > kMargin * kMostWaysInStep) return End::too_many_ways;
  return size.positions * size.ways_in_step * size.bytes_in_position > kMargin * kMostWork
             ? End::too_much_work
             : End::whole;
}

class Explorer {
 public:
  Explorer(const ScriptGame& game, const Exploring& exploring) : game_(game), exploring_(exploring) {}

  Exploration run(const Workers& workers) {
    if (!add_start()) return std::move(result_);
    for (std::uint32_t next = 0; next < positions_.size() && result_.end == End::whole;) {
      std::vector<Share> shares;
      const auto known = static_cast<std::uint32_t>(positions_.size());
      for (; next < known && shares.size() < kSharesAtOnce; next = shares.back().last)
        shares.push_back({next, std::min(known, next + share_size_)});
      parallel_for(shares.size(), workers,
                   [&](std::size_t share) { play_share(shares[share], game_, exploring_, positions_); });
      for (const Share& share : shares) {
        if (result_.end == End::whole) take(share);
      }
    }
    result_.positions = positions_.size();
    if (result_.end == End::whole && exploring_.is_check) look_for_trap();
    return std::move(result_);
  }

 private:
  struct Origin {
    std::uint32_t node = 0;
    std::uint32_t parent = kUnknown;
  };

  bool add_start() {
    const Pool::Loan machine = game_.pool()->borrow(game_.players());
    machine->set_up();
    std::string key;
    append_key(key, *machine);
    const std::optional<ScriptFault> fault =
        machine->is_stopped() ? machine->fault() : check_constants(*machine);
    if (fault) result_ = {.end = End::fault, .fault = *fault};
    if (!fault) add_position(key, kUnknown);
    return !fault;
  }

  std::uint32_t add_position(std::string_view key, std::uint32_t parent) {
    origins_.push_back({add_node(), parent});
    return positions_.add(key);
  }

  std::uint32_t add_node() {
    result_.graph.nodes.emplace_back();
    return static_cast<std::uint32_t>(result_.graph.nodes.size() - 1);
  }

  void take(const Share& share) {
    result_.end = share.end;
    if (share.end == End::fault) {
      result_.fault = share.fault;
      result_.answers = answers_to(share.position_at_fault);
      result_.answers.insert(result_.answers.end(), share.answers.begin(), share.answers.end());
    }
    if (share.end != End::whole) return;
    items_ = share.items;
    keys_ = share.keys;
    for (std::uint32_t position = share.first; position < share.last; ++position) {
      const std::uint32_t node = origins_[position].node;
      if (is_over(positions_[position])) {
        result_.graph.nodes[node] = {.winners = winners_in(positions_[position]), .kind = Kind::end};
      } else {
        take_fork(node, position);
        result_.graph.nodes[node].starts_step = true;
      }
    }
    // A share of steps that go many ways has fewer of them.
    constexpr std::size_t kBytesWanted = kMostBytesInShare / 32;
    const std::size_t bytes_each =
        share.items.size() * positions_[share.first].size() / (share.last - share.first);
    share_size_ = static_cast<std::uint32_t>(std::clamp<std::size_t>(
        kBytesWanted / (bytes_each + 1), 1, std::min(2 * share_size_, kPositionsInShare)));
    work_ += share.work;
    if (work_ > kMostWork || positions_.bytes() > kMostBytes || result_.graph.edges.size() > kMostEdges)
      result_.end = End::too_much_work;
    if (positions_.size() > kMostPositions) result_.end = End::too_many_positions;
  }

  Share::Item next_item() {
    const Share::Item item = items_.front();
    items_ = items_.subspan(1);
    return item;
  }

  void take_fork(std::uint32_t node, std::uint32_t parent) {
    Graph& graph = result_.graph;
    const Share::Item fork = next_item();
    const auto first_edge = static_cast<std::uint32_t>(graph.edges.size());
    graph.nodes[node] = {first_edge, {}, fork.branches, fork.kind, fork.player};
    graph.edges.resize(graph.edges.size() + fork.branches);
    for (std::uint32_t edge = first_edge; edge < first_edge + fork.branches; ++edge) {
      const Share::Item next = items_.front();
      const std::uint32_t to = next.branches > 0 ? add_node() : take_position(parent);
      graph.edges[edge] = {to, next.weight};
      if (next.branches > 0) take_fork(to, parent);
    }
  }

  std::uint32_t take_position(std::uint32_t parent) {
    const Share::Item item = next_item();
    if (item.position != kUnknown) return origins_[item.position].node;
    const std::string_view key = keys_.substr(0, item.key_length);
    keys_.remove_prefix(item.key_length);
    const std::optional<std::uint32_t> known = positions_.find(key);
    const std::uint32_t position = known ? *known : add_position(key, parent);
    return origins_[position].node;
  }

  std::vector<int> answers_to(std::uint32_t position) const {
    const Pool::Loan machine = game_.pool()->borrow(game_.players());
    StepWalk walk(*machine, exploring_);
    std::vector<int> backwards;
    for (; origins_[position].parent != kUnknown; position = origins_[position].parent) {
      walk.start(positions_[origins_[position].parent]);
      for (std::string key; key != positions_[position] && walk.next(); append_key(key, *machine))
        key.clear();
      const std::vector<int> answers = walk.answers();
      backwards.insert(backwards.end(), answers.rbegin(), answers.rend());
    }
    return {backwards.rbegin(), backwards.rend()};
  }

  void look_for_trap() {
    const Components components(result_.graph);
    std::vector<bool> is_trapped(result_.graph.nodes.size());
    for (std::size_t component = 0; component < components.size(); ++component) {
      if (!components.is_trap(result_.graph, component)) continue;
      for (const std::uint32_t node : components[component]) is_trapped[node] = true;
    }
    const auto first = std::ranges::find_if(origins_, [&](Origin origin) { return is_trapped[origin.node]; });
    if (first == origins_.end()) return;
    result_.end = End::fault;
    result_.fault = {std::string(kGameEnds.id), "no play from here can end the game",
                     "some step must call finish"};
    result_.answers = answers_to(static_cast<std::uint32_t>(first - origins_.begin()));
  }

  const ScriptGame& game_;
  const Exploring& exploring_;
  Exploration result_;
  PositionSet positions_;
  std::vector<Origin> origins_;  // By position.
  std::uint32_t share_size_ = 1;
  std::int64_t work_ = 0;
  // What is left of the share that is being taken.
  std::span<const Share::Item> items_;
  std::string_view keys_;
};

}  // namespace

Exploration explore(const ScriptGame& game, const Exploring& exploring, const Workers& workers) {
  const bool explores_all = std::ranges::count(exploring.ways, Way::referee) == 0;
  const End foreseen = explores_all ? end_foreseen(estimate_size(game, workers.stop)) : End::whole;
  if (foreseen != End::whole) return {.end = foreseen};
  return Explorer(game, exploring).run(workers);
}

}  // namespace hustings::script
