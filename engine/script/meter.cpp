#include "engine/script/meter.hpp"

#include <algorithm>
#include <ctime>

namespace hustings::script {
namespace {

constexpr std::int64_t kWorkBetweenLooks = 1000;
constexpr std::int64_t kMillion = 1'000'000;

/// It is read twice a move, so it is the cheapest clock there is.
std::chrono::nanoseconds now() {
#ifdef CLOCK_MONOTONIC_COARSE
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#else
  return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

}  // namespace

void Meter::start_stretch() {
  work_before_move_ = work_;
  is_in_stretch_ = true;
  last_look_ = now();
}

void Meter::end_stretch() {
  count_time();
  is_in_stretch_ = false;
}

void Meter::exceed(Limit limit) {
  if (exceeded_ == Limit::none) exceeded_ = limit;
  next_look_ = 0;
}

/// One gap counts for little, so that a program that was suspended is not blamed for it. Counted work brings
/// its own time, so that a slow machine stops a script where a fast one does.
void Meter::count_time() {
  constexpr std::chrono::nanoseconds kTimeForInstruction{100};
  constexpr std::chrono::nanoseconds kLongestGap = std::chrono::seconds(2);
  const std::chrono::nanoseconds time = now();
  time_ += std::min(time - last_look_, kLongestGap);
  last_look_ = time;
  if (time_ > kMostTimeInGame + work_ * kTimeForInstruction) exceed(Limit::time);
}

bool Meter::look() {
  next_look_ = work_ + kWorkBetweenLooks;
  if (is_in_stretch_) {
    count_time();
    if (work_ - work_before_move_ > kMostWorkAtOnce) exceed(Limit::work_at_once);
    if (work_ > kMostWorkInGame) exceed(Limit::work_in_game);
  }
  if (exceeded_ != Limit::none) next_look_ = 0;
  return exceeded_ == Limit::none;
}

ScriptFault fault_for(Meter::Limit limit) {
  const auto past = [](const std::string& amount, const char* hint) {
    return ScriptFault{std::string(kWithinLimits.id), "the script is past its limit of " + amount, hint};
  };
  switch (limit) {
    case Meter::Limit::string: return past(std::to_string(kLongestString >> 10U) + " KB in one string", "");
    case Meter::Limit::work_at_once:
      return past(std::to_string(kMostWorkAtOnce / kMillion) + " million instructions between two moves",
                  "a loop here may never end");
    case Meter::Limit::work_in_game:
      return past(std::to_string(kMostWorkInGame / kMillion) + " million instructions in one game",
                  "the game may never end");
    case Meter::Limit::time:
      return past(std::to_string(kMostTimeInGame.count()) + " seconds in one game",
                  "a loop here may never end");
    default:
      return past(std::to_string(kMostMemory >> 20U) + " MB of memory",
                  "a table may grow, or a function call itself, without end");
  }
}

}  // namespace hustings::script
