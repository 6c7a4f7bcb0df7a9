#pragma once

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/narration.hpp"

namespace hustings::superdelegate {

class NominationNarrator final : public Narrator<Nomination> {
 public:
  std::string notation(Move move) const override;
  std::string tell(const State& before, Move move, const State& after) const override;
  std::string result(const State& state) const override;
};

}  // namespace hustings::superdelegate
