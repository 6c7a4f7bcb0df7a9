// Every command about a game, written once for all games.

#pragma once

#include "generator/rules/examples.hpp"
#include "generator/rules/idle_options.hpp"
#include "generator/rules/interactive_game.hpp"
#include "generator/rules/learn.hpp"
#include "generator/rules/replay.hpp"
#include "generator/rules/simulate.hpp"

namespace hustings {

template <Game G>
class RulesetOf final : public Ruleset {
 public:
  explicit RulesetOf(std::unique_ptr<const GameDefinition<G>> definition, ExamplesReader read_examples = {})
      : definition_(std::move(definition)), read_examples_(std::move(read_examples)) {}

  Record values(const Workers& workers, Diagnostics& diagnostics) const override {
    Record values = definition_->values();
    const auto play = [&](const Node& example) { return definition_->play_example(example, diagnostics); };
    values.emplace_back("examples", play_examples(read_examples_, play, diagnostics));
    if (const RefereeDefinition<G>* referee = definition_->referee())
      values.emplace_back("referee", referee->printed(*definition_, workers));
    return values;
  }

  Simulation simulate(const SimulationRequest& request) const override {
    return run_simulation(*definition_, request);
  }

  GameScope scope() const override {
    const PlayerCounts counts = definition_->player_counts();
    GameScope scope{counts.least, counts.most, definition_->usual_player_counts(), {"random", "search"}};
    if (definition_->greedy()) scope.policies.emplace_back("greedy");
    if (definition_->referee() != nullptr) scope.policies.emplace_back("referee");
    return scope;
  }

  int games_in_a_second() const override { return definition_->games_in_a_second(); }

  OptionSurvey survey_options(const Run& run) const override {
    OptionSurvey survey = IdleOptionSearch<G>(*definition_, run).run();
    for (OptionSurvey::Idle& option : survey.idle) option.where = definition_->place_of_option(option.name);
    return survey;
  }

  LearnedSheet learn(const LearnRequest& request) const override {
    return SheetLearning<G>(*definition_, request).run();
  }

  void play(const PlayRequest& request, const Terminal& terminal) const override {
    PlayRequest by_id = request;
    for (std::string& person : by_id.people)
      person = definition_->player_named(person, terminal.tell.sayer());
    Seating seating = seating_to_play(by_id, definition_->player_counts(), player_ids());
    seating.say = terminal.tell.sayer();
    seating.bots_search = definition_->referee() == nullptr;
    if (seating.bots_search && !definition_->plays_without_sheet()) fail_without_referee();
    SeatedGame<G> seated = seat(*definition_, seating);
    const RandomPolicy<G> anyone;
    const SearchSettings<G> settings = definition_->search_settings(seated.game);
    const SearchPolicy<G> search(anyone, settings.reward, settings.playouts);
    if (seating.bots_search) seated.bots.stand_in = &search;
    terminal.show(request.greeting);
    const Recording recording = start_recording(seating, definition_->player_ids(seating.players));
    InteractiveGame<G>(seated, terminal, recording, request).play();
  }

  Report replay(const Fields& record, const Say& say, Diagnostics& diagnostics) const override {
    Seating seating = read_seating(record, definition_->player_counts(), player_ids(), diagnostics);
    seating.say = say;
    const SeatedGame<G> seated = seat(*definition_, seating);
    return Replay<G>(seated).tell(record["moves"]);
  }

  void check(const CheckRequest& request, Findings& findings) const override {
    const SeatedGame<G> seated =
        seat(*definition_, {.players = definition_->player_counts().least, .say = request.say});
    const auto variants = [&](std::optional<std::size_t> ruling) {
      return definition_->variants(ruling, request);
    };
    const PlayChecks<G> checks(*seated.narrator, definition_->rulings(), variants, request);
    try {
      if (request.as_written) {
        checks.check_as_written(findings);
      } else {
        definition_->check(checks, request, findings);
        if (!definition_->rulings().empty()) findings.push_back(checks.idle_rulings());
      }
    } catch (const PlayStopped& stopped) {
      std::erase_if(findings, [&](const Finding& earlier) { return earlier.id == stopped.finding.id; });
      findings.push_back(stopped.finding);
    }
    definition_->add_exact_figures(request, findings);
    if (definition_->referee() != nullptr && !request.as_written) definition_->referee()->add_proof(findings);
  }

  Report score(const Node& file, DiceSource& dice, Diagnostics& diagnostics) const override {
    return definition_->score(file, dice, diagnostics);
  }
  Node ask_for_score(const Dialogue& dialogue) const override { return definition_->ask_for_score(dialogue); }
  Report odds(const OddsRequest& request) const override { return definition_->odds(request); }
  const RuleTexts& texts() const override { return definition_->texts(); }

 private:
  PlayerIds player_ids() const {
    return [this](int count) { return definition_->player_ids(count); };
  }

  std::unique_ptr<const GameDefinition<G>> definition_;
  ExamplesReader read_examples_;
};

}  // namespace hustings
