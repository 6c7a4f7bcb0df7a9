// Shortening a game that shows a fault.

#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/core/inspection.hpp"

namespace hustings {

inline constexpr int kUsualShrinking = 3'000'000;

/// Finds a short game with the same fault as a long one. It drops stretches of moves and tries other moves in
/// their place, for as long as that helps and a fixed budget lasts, so the result is short but not always the
/// shortest.
template <Game G>
class Shrinker {
 public:
  using Moves = std::vector<typename G::Move>;

  /// `moves` lead from the start to `fault`. `budget` is how many moves may be tried.
  Shrinker(const G& game, std::string_view fault, Moves moves, int budget = kUsualShrinking)
      : game_(game), fault_(fault), best_(std::move(moves)), budget_(budget) {}

  Moves run() {
    for (std::size_t before = best_.size() + 1; best_.size() < before && budget_ > 0;) {
      before = best_.size();
      drop_stretches();
      if (best_.size() == before) change_moves();
    }
    return best_;
  }

 private:
  static constexpr std::size_t kEveryLengthUpTo = 8;
  static constexpr int kMostAlternatives = 8;

  /// Plays those of the moves that are legal when their turn comes, and keeps them if that reaches the fault
  /// sooner.
  bool improves(const Moves& script) {
    typename G::State state = game_.start();
    Moves played;
    for (const typename G::Move& move : script) {
      if (played.size() + 1 >= best_.size() || --budget_ < 0) break;
      const std::optional<typename G::Move> offered = as_offered(game_, state, move);
      if (!offered) continue;
      played.push_back(*offered);
      game_.apply(state, *offered);
      const std::string_view fault = fault_of(game_, state);
      if (fault == fault_) best_ = played;
      if (!fault.empty()) return fault == fault_;
    }
    return false;
  }

  Moves without(std::size_t from, std::size_t count) const {
    Moves rest(best_.begin(), best_.begin() + static_cast<long>(from));
    rest.insert(rest.end(), best_.begin() + static_cast<long>(std::min(from + count, best_.size())),
                best_.end());
    return rest;
  }

  void drop_stretches() {
    for (std::size_t length = best_.size(); length > 0;
         length = length > kEveryLengthUpTo ? length * 2 / 3 : length - 1) {
      for (std::size_t from = 0; from + length <= best_.size() && budget_ > 0;) {
        if (!improves(without(from, length))) from += 1 + length / kEveryLengthUpTo;
      }
    }
  }

  /// A bigger roll often helps only once a later move is dropped too.
  void change_moves() {
    typename G::State state = game_.start();
    for (std::size_t place = 0; place < best_.size() && budget_ > 0; ++place) {
      const int choices = game_.prompt(state).choices;
      for (int index = choices - 1; index >= std::max(0, choices - kMostAlternatives); --index) {
        for (std::size_t dropped = place; dropped < std::min(best_.size(), place + kEveryLengthUpTo);
             ++dropped) {
          Moves script = without(dropped, dropped > place ? 1 : 0);
          script[place] = game_.move(state, index);
          improves(script);
        }
      }
      game_.apply(state, best_[place]);
    }
  }

  const G& game_;
  std::string_view fault_;
  Moves best_;
  int budget_;
};

}  // namespace hustings
