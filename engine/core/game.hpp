// What the engine takes a game to be.

#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/core/random.hpp"
#include "engine/core/small_set.hpp"

namespace hustings {

/// A place at the table, counted from 0.
enum class Player : std::uint8_t {};
using Players = SmallSet<Player>;
inline constexpr int kMaxPlayers = Players::kCapacity;

/// What a game is waiting for.
struct Prompt {
  enum class Kind : std::uint8_t {
    decision,  ///< `player` picks one of the choices.
    chance,    ///< A die or a draw picks; every choice is equally likely.
    over,
    stuck,  ///< A ruling is set to `none`, and the rules as written do not say how to go on.
  };

  Kind kind = Kind::over;
  Player player{};
  int choices = 0;

  bool open() const { return kind == Kind::decision || kind == Kind::chance; }
  bool operator==(const Prompt&) const = default;
};

struct Outcome {
  Players first;    ///< Most seats or points.
  Players winners;  ///< Real victories. There may be none, or several.
};

/// Something that is true of every state of a sound game.
struct Invariant {
  std::string_view id;
  std::string_view claim;
};

/// The rules of one game. The object is immutable; all that changes is in `State`.
///
/// - A game is its list of moves: `start` and `apply` use no randomness.
/// - A copy of a state is a clone, which later moves in the other leave alone. It may own memory.
/// - `move(state, i)` is the i-th legal move, for i below `prompt(state).choices`. `apply` takes only those.
///   A move's `kind` and `value` are two numbers that are the same whenever it is offered.
/// - `view` is the state without what that player may not know. A policy sees nothing else.
/// - `deal_hidden` makes a view into a whole state that the player could be in, by dealing what is hidden
/// again.
/// - `outcome` needs a game that is over. `rounds` is how many times play has gone round the table.
/// - `broken_invariant` is the id of one of `invariants()` that the state breaks, or is empty.
/// - `gap` is the id of the ruling that a stuck game lacks. Ids last as long as the game and its copies.
template <class G>
concept Game =
    std::copyable<typename G::State> && std::copyable<typename G::Move> &&
    std::equality_comparable<typename G::Move> &&
    requires(const G& game, typename G::State state, typename G::Move move, Player player, Random& random) {
      { game.players() } -> std::same_as<int>;
      { game.start() } -> std::same_as<typename G::State>;
      { game.prompt(state) } -> std::same_as<Prompt>;
      { game.move(state, 0) } -> std::same_as<typename G::Move>;
      { static_cast<std::uint64_t>(move.kind) + static_cast<std::uint64_t>(move.value) };
      { game.apply(state, move) };
      { game.view(state, player) } -> std::convertible_to<typename G::State>;
      { game.deal_hidden(state, player, random) } -> std::convertible_to<typename G::State>;
      { game.outcome(state) } -> std::same_as<Outcome>;
      { game.rounds(state) } -> std::same_as<int>;
      { game.gap(state) } -> std::same_as<std::string_view>;
      { game.invariants() } -> std::convertible_to<std::span<const Invariant>>;
      { game.broken_invariant(state) } -> std::same_as<std::string_view>;
    };

/// The move as this state offers it, if it does. An equal move may differ in what it says of who makes it.
template <Game G>
std::optional<typename G::Move> as_offered(const G& game, const typename G::State& state,
                                           const typename G::Move& move) {
  const Prompt prompt = game.prompt(state);
  for (int index = 0; prompt.open() && index < prompt.choices; ++index) {
    if (typename G::Move offered = game.move(state, index); offered == move) return offered;
  }
  return std::nullopt;
}

template <Game G>
bool is_legal(const G& game, const typename G::State& state, const typename G::Move& move) {
  return as_offered(game, state, move).has_value();
}

}  // namespace hustings
