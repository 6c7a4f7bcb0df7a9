// Superdelegate's moves and table in words.

#pragma once

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/superdelegate/data.hpp"
#include "generator/rules/narration.hpp"

namespace hustings::superdelegate {

class NominationNarrator final : public Narrator<Nomination> {
 public:
  NominationNarrator(const Data& data, const Nomination& game) : data_(data), game_(game) {}

  std::string notation(Move move) const override;
  std::string tell(const State& before, Move move, const State& after) const override;
  std::string result(const State& state) const override;

  std::string table(const State& state, Players bots, const Say& say) const override;
  bool opens_turn(const State& /*state*/) const override { return true; }
  std::string question(const State& state) const override;
  std::string offer(const State& state, Move move, const Say& say) const override;
  std::string announce(const State& before, Move move, const State& after, const Say& say) const override;
  bool is_secret(const Move& move, const State& /*after*/) const override {
    return move.kind == Move::Kind::vote;
  }

 private:
  const Data& data_;
  Nomination game_;
};

}  // namespace hustings::superdelegate
