// A scripted game in words.

#pragma once

#include "generator/games/script/data.hpp"
#include "generator/rules/narration.hpp"

namespace hustings::script {

class ScriptNarrator final : public Narrator<ScriptGame> {
 public:
  ScriptNarrator(const Data& data, ScriptGame game, const Seating& seating);

  std::string notation(Move move) const override { return notation_of(move); }
  std::string tell(const State& before, Move move, const State& after) const override;
  std::string result(const State& state) const override;
  std::optional<Diagnostic> cause(const ScriptGame& game, const State& state) const override;

  std::string table(const State& view, Players bots, const Say& say) const override;
  bool opens_turn(const State& view) const override { return view.last_chooser != view.prompt.player; }
  std::string question(const State& view) const override;
  std::string offer(const State& view, Move move, const Say& say) const override;
  std::string announce(const State& before, Move move, const State& after, const Say& say) const override;
  Names other_names(const State& view, const Move& move) const override;
  std::string chance_question(const State& state) const override;
  std::string with_row(const std::string& announcement, const std::string& row) const override;
  bool is_secret(const Move& move, const State& after) const override;

 private:
  Names sayings_of(const State& state, Players hearers) const;
  bool is_hidden(const State& before, const Move& move, const State& after) const;

  const Data& data_;
  ScriptGame game_;
  Say say_;
  Players people_;
};

/// A position for the terminal, with a line for each field, and for each player where a field has one for
/// each.
std::string position_in_words(const Datum& position, int players, const Words& words, const Say& say);

}  // namespace hustings::script
