// Random numbers that are the same on every platform.

#pragma once

#include <cstdint>
#include <span>

#include "engine/core/die.hpp"

namespace hustings {

/// A SplitMix64 generator. The standard library's distributions differ between platforms; these do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// The generator for one game of a run. It does not depend on the games before it, or on who plays it.
  static Random for_game(std::uint64_t seed, std::uint64_t game) { return Random(mix(mix(seed) + game)); }

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15ULL;
    return mix(state_);
  }

  /// A number from 0 to `bound` - 1, each exactly as likely as the others.
  int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
      const std::uint64_t scaled = (next() >> 32U) * range;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= range || fraction >= (0U - range) % range) return static_cast<int>(scaled >> 32U);
    }
  }

  /// From 0 up to 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  template <class T>
  const T& among(std::span<const T> items) {
    return items[static_cast<std::size_t>(below(static_cast<int>(items.size())))];
  }

  Die roll() { return Die(below(Die::kSides) + 1); }

 private:
  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace hustings
