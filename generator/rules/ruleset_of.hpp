// Every command about a game, written once for all games.

#pragma once

#include "generator/rules/examples.hpp"
#include "generator/rules/interactive_game.hpp"
#include "generator/rules/replay.hpp"
#include "generator/rules/simulate.hpp"

namespace hustings {

template <Game G>
class RulesetOf final : public Ruleset {
 public:
  /// `kit` holds the game's examples.
  RulesetOf(std::unique_ptr<const GameDefinition<G>> definition, Folder kit)
      : definition_(std::move(definition)), kit_(std::move(kit)) {}

  Record values(const Workers& workers, Diagnostics& diagnostics) const override {
    Record values = definition_->values();
    const auto play = [&](const Node& example) { return definition_->play_example(example, diagnostics); };
    values.emplace_back("examples", play_examples(kit_, play, diagnostics));
    if (const RefereeDefinition<G>* referee = definition_->referee()) {
      const auto example = [referee](Diagnostics& problems) { return referee->worked_turn(problems); };
      const auto levels = [this, workers] { return simulate_levels(*definition_, workers); };
      values.emplace_back("referee",
                          sheet_values(referee->sheet(), referee->sheet_values(), example, levels));
    }
    return values;
  }

  Simulation simulate(const SimulationRequest& request) const override {
    return run_simulation(*definition_, request);
  }

  void play(const PlayRequest& request, const Terminal& terminal) const override {
    if (definition_->referee() == nullptr) fail_without_referee();
    const Seating seating = seating_to_play(request, definition_->player_counts(), player_ids());
    const SeatedGame<G> seated = seat(*definition_, seating);
    terminal.show(request.greeting);
    const Recording recording = start_recording(seating, definition_->player_ids(seating.players));
    InteractiveGame<G>(seated, terminal, recording).play(Random(request.seed));
  }

  Report replay(const Fields& record, Diagnostics& diagnostics) const override {
    const Seating seating = read_seating(record, definition_->player_counts(), player_ids(), diagnostics);
    const SeatedGame<G> seated = seat(*definition_, seating);
    return Replay<G>(seated).tell(record["moves"]);
  }

  void check(const CheckRequest& request, Findings& findings) const override {
    const SeatedGame<G> seated = seat(*definition_, {definition_->player_counts().least});
    const auto variants = [&](std::optional<std::size_t> ruling) { return definition_->variants(ruling); };
    const PlayChecks<G> checks(*seated.narrator, definition_->rulings(), variants, request);
    if (request.as_written) {
      checks.check_as_written(findings);
    } else {
      definition_->check(checks, request, findings);
      findings.push_back(checks.idle_rulings());
    }
    definition_->add_exact_figures(request, findings);
    if (seated.bots.sheet != nullptr && !request.as_written) findings.push_back(seated.bots.sheet->proof());
  }

  Report score(const Node& file, DiceSource& dice, Diagnostics& diagnostics) const override {
    return definition_->score(file, dice, diagnostics);
  }
  Report odds(const OddsRequest& request) const override { return definition_->odds(request); }
  const RuleTexts& texts() const override { return definition_->texts(); }

 private:
  PlayerIds player_ids() const {
    return [this](int count) { return definition_->player_ids(count); };
  }

  std::unique_ptr<const GameDefinition<G>> definition_;
  Folder kit_;
};

}  // namespace hustings
