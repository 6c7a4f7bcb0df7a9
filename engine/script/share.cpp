#include "engine/script/share.hpp"

#include <algorithm>
#include <bit>

#include "engine/script/watch.hpp"

namespace hustings::script {
namespace {

using End = Exploration::End;

constexpr std::int64_t kMostWorkInShare = 50'000'000;
constexpr std::int64_t kWorkInMove = 20;

// A key ends in one of these.
constexpr char kGoesOn = 0;
constexpr char kIsOver = 1;

class SharePlayer {
 public:
  SharePlayer(const ScriptGame& game, const Exploring& exploring, const PositionSet& positions)
      : game_(game), exploring_(exploring), positions_(positions) {}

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
        if (!is_over(key)) machine->try_unseen();
        if (broken || machine->is_stopped()) stop(share, broken.value_or(machine->fault()), {});
      }
      if (is_over(key) || share.end != End::whole) continue;
      walk.start(key);
      play_step(share, *machine, walk, is_careful);
    }
    if (is_careful || !machine->changed_constant()) return;
    share = {share.first, share.last};
    play(share, true);
  }

 private:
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

  const ScriptGame& game_;
  const Exploring& exploring_;
  const PositionSet& positions_;
};

}  // namespace

void append_key(std::string& keys, Machine& machine) {
  keys += machine.snapshot();
  const bool has_ended = machine.status() == Machine::Status::over;
  if (has_ended)
    keys.append(std::bit_cast<std::array<char, sizeof(Players)>>(machine.ending().winners).data(),
                sizeof(Players));
  keys += has_ended ? kIsOver : kGoesOn;
}

Players winners_in(std::string_view key) {
  std::array<char, sizeof(Players)> bytes{};
  key.copy(bytes.data(), bytes.size(), key.size() - 1 - bytes.size());
  return std::bit_cast<Players>(bytes);
}

bool is_over(std::string_view key) { return key.back() == kIsOver; }

void play_share(Share& share, const ScriptGame& game, const Exploring& exploring,
                const PositionSet& positions) {
  SharePlayer(game, exploring, positions).play(share, false);
}

}  // namespace hustings::script
