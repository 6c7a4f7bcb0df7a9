// The limits on a script, and counting its work against them.

#pragma once

#include <chrono>
#include <cstdint>

#include "engine/script/fault.hpp"

namespace hustings::script {

inline constexpr std::size_t kMostMemory = std::size_t{32} << 20U;
inline constexpr std::size_t kLongestString = std::size_t{64} << 10U;
/// Work is counted in Lua's instructions. The library and the allocator charge for theirs in the same unit.
inline constexpr std::int64_t kMostWorkAtOnce = 20'000'000;
inline constexpr std::int64_t kMostWorkInGame = 200'000'000;
/// For what cannot be counted, such as comparing long strings. Sound scripts meet the other limits first.
inline constexpr std::chrono::seconds kMostTimeInGame{5};

class Meter {
 public:
  enum class Limit : std::uint8_t { none, memory, string, work_at_once, work_in_game, time };

  void start_game() { *this = Meter(); }
  /// A stretch lasts from when the script is entered until it returns or waits.
  void start_stretch();
  void end_stretch();
  /// For a move that is made within a stretch.
  void start_move() { work_before_move_ = work_; }

  /// Says whether the script may go on. Once it may not, it never may.
  bool charge(std::int64_t work) {
    work_ += work;
    return work_ < next_look_ || look();
  }
  void exceed(Limit limit);

  Limit exceeded() const { return exceeded_; }
  std::int64_t work() const { return work_; }

 private:
  bool look();
  void count_time();

  std::int64_t work_ = 0;
  std::int64_t work_before_move_ = 0;
  std::int64_t next_look_ = 0;
  bool is_in_stretch_ = false;
  std::chrono::nanoseconds time_{};
  std::chrono::nanoseconds last_look_{};
  Limit exceeded_ = Limit::none;
};

ScriptFault fault_for(Meter::Limit limit);

}  // namespace hustings::script
