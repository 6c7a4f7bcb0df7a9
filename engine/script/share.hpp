// One thread's share of an exploration.

#pragma once

#include <limits>

#include "engine/script/explore.hpp"
#include "engine/script/position_set.hpp"

namespace hustings::script {

inline constexpr std::uint32_t kUnknown = std::numeric_limits<std::uint32_t>::max();
inline constexpr std::size_t kMostBytesInShare = std::size_t{8} << 20U;

// A position is known by its key: its snapshot, and its winners if the game is over.
void append_key(std::string& keys, Machine& machine);
bool is_over(std::string_view key);
Players winners_in(std::string_view key);

/// The steps from some positions, which one thread plays and another then adds to the graph.
struct Share {
  /// A fork, or with no branches the end of a way. Each fork is followed by what its branches lead to.
  struct Item {
    Graph::Node::Kind kind = Graph::Node::Kind::chance;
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

  Exploration::End end = Exploration::End::whole;
  ScriptFault fault{};
  std::uint32_t position_at_fault = 0;
  std::vector<int> answers{};
};

/// Plays the positions from `first` up to `last`, and fills in the rest.
void play_share(Share& share, const ScriptGame& game, const Exploring& exploring,
                const PositionSet& positions);

}  // namespace hustings::script
