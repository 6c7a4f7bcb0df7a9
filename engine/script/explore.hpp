// Visiting every position of a game.

#pragma once

#include "engine/core/parallel.hpp"
#include "engine/script/game.hpp"
#include "engine/script/step_walk.hpp"

namespace hustings::script {

inline constexpr std::size_t kMostPositions = 2'000'000;
inline constexpr std::size_t kMostWaysInStep = 100'000;

struct Exploration {
  enum class End : std::uint8_t {
    whole,
    fault,
    secret,  ///< A player is `best`, and there is a secret choice or a private draw.
    too_many_positions,
    too_many_ways,  ///< In one step.
    too_much_work,
  };

  End end = End::whole;
  std::size_t positions = 0;
  Graph graph{};
  ScriptFault fault{};
  std::vector<int> answers{};  ///< That lead to the fault, in as few steps as there can be.
};

/// A check also finds fault with a position from which no end can be reached. The limits are on what is
/// counted, not on time, so the result is the same on any machine and any number of threads.
Exploration explore(const ScriptGame& game, const Exploring& exploring, const Workers& workers);

}  // namespace hustings::script
