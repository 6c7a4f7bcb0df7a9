// The policy that follows a referee sheet.

#pragma once

#include <optional>

#include "engine/core/decision_table.hpp"
#include "engine/core/playout.hpp"

namespace hustings {

/// What a referee sheet says to do, and where it says so.
struct Verdict {
  std::size_t table = 0;
  std::size_t row = 0;
  std::optional<int>
      choice{};            ///< The index of the move. There is none until a roll that is needed is given.
  int tie_breaks = 0;      ///< How many entries of the tie-break list it took.
  bool is_forced = false;  ///< There was one option, and no row was read.
};

/// The policy that plays a sheet's tables, which have been shown to answer every case.
template <Game G>
class Referee : public Policy<G> {
 public:
  virtual Verdict decide(const G& game, const typename G::State& view, std::optional<Die> roll) const = 0;

  int choose(const G& game, const typename G::State& view, Prompt /*prompt*/, Random& random) const final {
    const Verdict verdict = decide(game, view, std::nullopt);
    return verdict.choice ? *verdict.choice : *decide(game, view, random.roll()).choice;
  }
};

}  // namespace hustings
