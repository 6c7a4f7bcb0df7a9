#include "engine/script/explore.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/inspection.hpp"
#include "engine/script/estimate.hpp"
#include "engine/script/position_set.hpp"
#include "engine/script/watch.hpp"

namespace hustings::script {
namespace {

using End = Exploration::End;
using Kind = Graph::Node::Kind;
using Status = Machine::Status;

constexpr std::size_t kMostBytes = std::size_t{300} << 20U;
constexpr std::size_t kMostEdges = 25'000'000;
/// In the meter's unit, with a byte of a snapshot as one.
constexpr std::int64_t kMostWork = 1'500'000'000;
constexpr std::int64_t kMostWorkInShare = kMostWork / 30;
constexpr std::size_t kMostBytesInShare = std::size_t{8} << 20U;
constexpr std::uint32_t kPositionsInShare = 128;
constexpr std::uint32_t kSharesAtOnce = 32;
constexpr std::uint32_t kUnknown = std::numeric_limits<std::uint32_t>::max();

// A position's key is its snapshot, then its winners if the game is over, and then one of these.
constexpr char kGoesOn = 0;
constexpr char kIsOver = 1;

void append_key(std::string& keys, Machine& machine) {
  keys += machine.snapshot();
  const bool is_over = machine.status() == Status::over;
  if (is_over)
    keys.append(std::bit_cast<std::array<char, sizeof(Players)>>(machine.ending().winners).data(),
                sizeof(Players));
  keys += is_over ? kIsOver : kGoesOn;
}

Players winners_in(std::string_view key) {
  std::array<char, sizeof(Players)> bytes{};
  key.copy(bytes.data(), bytes.size(), key.size() - 1 - bytes.size());
  return std::bit_cast<Players>(bytes);
}

/// The estimates of ways can err high, so they must be well past a limit.
End end_foreseen(const Size& size) {
  constexpr double kMargin = 3;
  if (size.positions > kMostPositions) return End::too_many_positions;
  if (size.ways_in_step > kMargin * kMostWaysInStep) return End::too_many_ways;
  return size.positions * size.ways_in_step * size.bytes_in_position > kMargin * kMostWork
             ? End::too_much_work
             : End::whole;
}

/// The steps from some positions, which one thread plays and another then adds to the graph.
struct Share {
  /// A fork, or with no branches the end of a way. Each fork is followed by what its branches lead to.
  struct Item {
    Kind kind = Kind::chance;
    Player player{};
    std::uint16_t branches = 0;
    std::uint32_t weight = 1;           // Of the branch that leads here.
    std::uint32_t position = kUnknown;  // If it is not known yet, its key is the next of `keys`.
    std::uint32_t key_length = 0;
  };

  std::uint32_t first = 0;
  std::uint32_t last = 0;
  std::vector<Item> items{};
  std::string keys{};
  std::int64_t work = 0;

  End end = End::whole;
  ScriptFault fault{};
  std::uint32_t position_at_fault = 0;
  std::vector<int> answers{};
};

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
      parallel_for(shares.size(), workers, [&](std::size_t share) { play(shares[share], false); });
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

  /// The machine is reset for each share only, so state outside the position is looked for after each, and
  /// then again after each way.
  void play(Share& share, bool is_careful) const {
    const Pool::Loan machine = game_.pool()->borrow(game_.players());
    StepWalk walk(*machine, exploring_);
    for (std::uint32_t position = share.first; position < share.last && share.end == End::whole; ++position) {
      share.position_at_fault = position;
      const std::string_view key = positions_[position];
      if (exploring_.is_check) {
        machine->place(key);
        const std::optional<ScriptFault> broken = check_invariants(*machine);
        if (broken || machine->is_stopped()) stop(share, broken.value_or(machine->fault()), {});
      }
      if (key.back() == kIsOver || share.end != End::whole) continue;
      walk.start(key);
      play_step(share, *machine, walk, is_careful);
    }
    if (is_careful || !machine->changed_constant()) return;
    share = {share.first, share.last};
    play(share, true);
  }

  void play_step(Share& share, Machine& machine, StepWalk& walk, bool is_careful) const {
    for (std::size_t ways = 1; share.end == End::whole && walk.next(); ++ways) {
      const std::size_t start = share.keys.size();
      append_key(share.keys, machine);
      const std::string_view key = std::string_view(share.keys).substr(start);
      std::optional<ScriptFault> fault = machine.is_stopped() ? machine.fault() : walk.fault();
      if (!fault && is_careful) fault = check_constants(machine);
      if (fault) {
        stop(share, *fault, walk.answers());
        return;
      }
      const std::span<const StepWalk::Fork> forks = walk.forks();
      const auto weight_into = [&](std::size_t depth) {
        return depth == 0 ? 1 : forks[depth - 1].branches[forks[depth - 1].taken].weight;
      };
      if (forks.empty()) share.items.push_back({.branches = 1});
      for (std::size_t depth = walk.shared_forks(); depth < forks.size(); ++depth) {
        const StepWalk::Fork& fork = forks[depth];
        share.items.push_back(
            {fork.kind, fork.player, static_cast<std::uint16_t>(fork.branches.size()), weight_into(depth)});
      }
      const std::uint32_t known = positions_.find(key).value_or(kUnknown);
      share.items.push_back({.weight = weight_into(forks.size()),
                             .position = known,
                             .key_length = static_cast<std::uint32_t>(key.size())});
      share.work += machine.work() + std::ssize(key) + kWorkInMove * std::ssize(forks);
      if (known != kUnknown) share.keys.resize(start);

      if (share.work > kMostWorkInShare || share.keys.size() > kMostBytesInShare)
        share.end = End::too_much_work;
      if (ways > kMostWaysInStep || forks.size() == StepWalk::kMostForks) share.end = End::too_many_ways;
      if (walk.met_secret() && std::ranges::count(exploring_.ways, Way::best) > 0) share.end = End::secret;
    }
  }

  static void stop(Share& share, ScriptFault fault, std::vector<int> answers) {
    share.end = End::fault;
    share.fault = std::move(fault);
    share.answers = std::move(answers);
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
      if (positions_[position].back() == kIsOver) {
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

  static constexpr std::int64_t kWorkInMove = 20;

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
