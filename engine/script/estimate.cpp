#include "engine/script/estimate.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/core/parallel.hpp"

namespace hustings::script {
namespace {

using Status = Machine::Status;

class Sample {
 public:
  /// Games that seldom meet again say little, so more of those are played.
  bool is_full() const {
    const bool seldom_meet = 2 * std::ssize(met_) > steps_;
    return steps_ >= (seldom_meet ? kMostSteps : kUsualSteps) || work_ > kMostWork || games_ >= kMostGames;
  }

  void play(Machine& machine) {
    Random random = Random::for_game(0, ++games_);
    machine.set_up();
    for (int moves = 0; machine.status() == Status::between_steps && moves < kMaxMoves && work_ <= kMostWork;
         ++moves) {
      meet(machine.snapshot());
      if (!machine.is_stopped()) machine.step();
      double ways = 1;
      for (; machine.status() == Status::asking && moves < kMaxMoves; ++moves) {
        const int answer = random.below(machine.request().choices);
        ways *= machine.request().choices / copies_of(machine, answer);
        machine.answer(answer);
      }
      ways_ += ways;
    }
    work_ += machine.work();
  }

  Size size() const {
    const auto met_in = [&](int games) {
      return static_cast<double>(
          std::ranges::count_if(met_, [&](const auto& each) { return each.second.games == games; }));
    };
    const double once = met_in(1);
    const auto steps = static_cast<double>(std::max<std::int64_t>(steps_, 1));
    return {static_cast<double>(met_.size()) + once * (once - 1) / (2 * (met_in(2) + 1)), ways_ / steps,
            static_cast<double>(bytes_) / steps};
  }

 private:
  static constexpr std::int64_t kUsualSteps = 60'000;
  static constexpr std::int64_t kMostSteps = 300'000;
  static constexpr std::int64_t kMostWork = 50'000'000;
  static constexpr std::uint64_t kMostGames = 5000;

  struct Met {
    std::uint64_t last_game = 0;
    int games = 0;
  };

  void meet(std::string_view snapshot) {
    ++steps_;
    bytes_ += std::ssize(snapshot);
    work_ += std::ssize(snapshot);
    Met& position = met_[hash_of(snapshot)];
    if (std::exchange(position.last_game, games_) != games_) ++position.games;
  }

  double copies_of(Machine& machine, int answer) {
    if (machine.request().kind != Request::Kind::draw) return 1;
    work_ += machine.request().choices;
    const std::string item = machine.option(answer);
    int copies = 0;
    for (int index = 0; index < machine.request().choices; ++index)
      copies += machine.option(index) == item ? 1 : 0;
    return copies;
  }

  std::unordered_map<std::uint64_t, Met> met_;
  std::uint64_t games_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t bytes_ = 0;
  std::int64_t work_ = 0;
  double ways_ = 0;
};

}  // namespace

Size estimate_size(const ScriptGame& game, const std::stop_token& stop) {
  Sample sample;
  while (!sample.is_full()) {
    throw_if_cancelled(stop);
    sample.play(*game.pool()->borrow(game.players()));
  }
  return sample.size();
}

}  // namespace hustings::script
