// Superdelegate's moves and table in words.

#pragma once

#include "engine/superdelegate/nomination.hpp"
#include "generator/games/superdelegate/data.hpp"
#include "generator/rules/narration.hpp"

namespace hustings::superdelegate {

std::string notation_of(Move move);

class NominationNarrator final : public Narrator<Nomination> {
 public:
  NominationNarrator(const Data& data, const Nomination& game, const Say& say)
      : data_(data), game_(game), tell_(data.catalogue_texts, say) {}

  std::string notation(Move move) const override { return notation_of(move); }
  std::string tell(const State& before, Move move, const State& after) const override;
  std::string result(const State& state) const override;

  std::string table(const State& state, Players bots, const Say& say) const override;
  bool opens_turn(const State& /*state*/) const override { return true; }
  std::string question(const State& state) const override;
  std::string offer(const State& state, Move move, const Say& say) const override;
  std::string announce(const State& before, Move move, const State& after, const Say& say) const override;
  bool is_secret(const Move& move, const State& /*after*/) const override {
    return move.kind != Move::Kind::roll;
  }
  Names other_names(const State& state, const Move& move) const override {
    return move.kind == Move::Kind::vote ? Names{offer(state, move, tell_.sayer())} : Names();
  }
  std::string help() const override;
  std::string chance_question(const State& state) const override;
  int dice_in_hand(const State& state) const override { return state.dice_left; }

 private:
  std::string stakes_settled(const State& before, const State& after) const;

  const Data& data_;
  Nomination game_;
  Teller tell_;
};

}  // namespace hustings::superdelegate
