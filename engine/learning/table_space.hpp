// What a game tells the learner of its referee's tables.

#pragma once

#include <memory>

#include "engine/core/playout.hpp"
#include "engine/learning/sheet.hpp"

namespace hustings::learning {

/// All the sheets that could be written for a game.
template <Game G>
class TableSpace {
 public:
  virtual ~TableSpace() = default;

  /// With no limit of rows yet.
  virtual std::vector<TableShape> shapes() const = 0;
  /// The table that settles this decision, if there is one.
  virtual std::optional<std::size_t> table_of(const G& game, const typename G::State& state) const = 0;
  /// Only what the player can see. Nothing, if it cannot be read. `random` settles ties.
  virtual std::optional<Situation> situation(const G& game, const typename G::State& state,
                                             Random& random) const = 0;
  /// Plays as the sheet would, once it had been written and read.
  virtual std::unique_ptr<const Policy<G>> policy(const Sheet& sheet) const = 0;
};

}  // namespace hustings::learning
