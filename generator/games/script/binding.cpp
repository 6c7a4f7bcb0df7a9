#include "generator/games/script/binding.hpp"

#include "generator/games/script/checks.hpp"
#include "generator/games/script/examples.hpp"
#include "generator/games/script/faults.hpp"
#include "generator/games/script/narrator.hpp"
#include "generator/games/script/odds_report.hpp"
#include "generator/games/script/referee_values.hpp"
#include "generator/games/script/sheet_space.hpp"
#include "generator/games/script/worth.hpp"
#include "generator/rules/ruleset_of.hpp"

namespace hustings::script {
namespace {

class Definition final : public GameDefinition<ScriptGame>, public RefereeDefinition<ScriptGame> {
 public:
  explicit Definition(const GameFiles& files) : data_(files) {
    if (const std::optional<Node> file = files.find("referee"))
      referee_ = read_referee_file(*file, data_, files.diagnostics);
  }

  PlayerCounts player_counts() const override { return data_.players; }
  int games_in_a_second() const override { return script::games_in_a_second(data_); }

  std::vector<int> usual_player_counts() const override {
    const int fewest = data_.players.solo;
    const int most = data_.players.most;
    std::vector<int> counts{fewest, (fewest + most) / 2, most};
    counts.erase(std::ranges::unique(counts).begin(), counts.end());
    return counts;
  }

  ScriptGame game(const Seating& seating) const override {
    if (seating.level != Level::standard) fail_usage("a script's bots have no levels", "leave out --level");
    Settings settings = failing_settings(data_, seating.players);
    if (!seating.say) return data_.game(settings);
    // A game that is told ends with its own fault. One that comes up while looking ahead is an error.
    settings.on_fault = [fail = settings.on_fault](const ScriptGame& game, const State& state) {
      if (state.origin || state.prompt.open()) fail(game, state);
    };
    settings.watch = Settings::Watch::thorough;
    settings.is_heard = true;
    if (seating.bots.empty()) settings.tables = data_.tables;
    return data_.game(settings);
  }

  std::unique_ptr<const Narrator<ScriptGame>> narrator(const ScriptGame& game,
                                                       const Seating& seating) const override {
    return std::make_unique<ScriptNarrator>(data_, game, seating);
  }
  std::unique_ptr<const Policy<ScriptGame>> greedy() const override { return nullptr; }

  SearchSettings<ScriptGame> search_settings(const ScriptGame& game) const override {
    const auto of_end = [&game](const State& end, Player player) {
      return reward(game.machine(end).ending(), player, game.players());
    };
    return {of_end, playouts_for(game), SearchSettings<ScriptGame>::StandIn::referee};
  }

  void measure(const ScriptGame& game, Lineup<ScriptGame> lineup, const Run& run,
               Simulation& result) const override {
    script::measure(data_, game, lineup, run, result);
  }

  /// A number is an amount, a place or a player, and not a kind of thing to do.
  std::optional<OptionName> name_of_option(const State& /*state*/, const Move& move) const override {
    const bool is_card = data_.words.card(move.option) != nullptr;
    if (!is_card && decimal_number(move.option)) return std::nullopt;
    return OptionName{notation_of(move), move.question, as_told(move.option), is_card};
  }

  Location place_of_option(const OptionName& option) const override {
    return option.is_card ? data_.words.place_of_card(option.subject)
                          : place_of_string(option.subject, data_);
  }

  std::unique_ptr<const SheetSpace<ScriptGame>> sheet_space(const LearnRequest& request) const override {
    Run survey = request.run;
    survey.games = std::clamp<std::int64_t>(survey.games / 50, 100, 2000);
    return script::sheet_space(data_, usual_player_counts(), survey);
  }

  const RefereeDefinition<ScriptGame>* referee() const override { return referee_ ? this : nullptr; }
  bool plays_without_sheet() const override { return true; }
  const PrintedSheet& sheet() const override { return referee_->sheet; }
  std::unique_ptr<const Referee<ScriptGame>> policy(const Seating& /*seating*/) const override {
    return failing_referee(data_);
  }

  Value printed(const GameDefinition<ScriptGame>& /*definition*/, const Workers& workers) const override {
    return Value::deferred([this, workers] {
      sheet().require_sound();
      const Value watched = Value::deferred([this] { return watch_bots(data_, sheet()); });
      const auto part_of_watched = [&](const char* name) {
        return Value::deferred([watched, name] { return watched.settled().member(name, {}); });
      };
      return Value(Record{
          {"tables", referee_->tables},
          {"setup", data_.words.find("referee-sheet.setup")},
          {"terms", data_.words.find("referee-sheet.terms")},
          {"can_tie", referee_->can_tie},
          {"rates", Value::deferred([this, workers] { return simulate_rates(data_, sheet().run(workers)); })},
          {"has_secrets", data_.has_secrets},
          {"order", part_of_watched("order")},
          {"example", part_of_watched("example")}});
    });
  }

  /// Sound tables are checked in play, with the invariants.
  void add_proof(Findings& findings) const override {
    if (!sheet().is_sound())
      findings.push_back(Finding::from(std::string(kRefereeTables.id), std::string(kRefereeTables.claim),
                                       sheet().problems()));
  }

  Record values() const override { return data_.values; }
  Value play_example(const Node& example, Diagnostics& diagnostics) const override {
    return script::play_example(example, data_, diagnostics);
  }
  const RuleTexts& texts() const override { return data_.texts; }

  Report odds(const OddsRequest& request) const override {
    const auto names_referee = [](const std::string& policy) { return policy.ends_with("referee"); };
    if (std::ranges::any_of(request.policies, names_referee)) {
      if (!referee_) fail_without_referee();
      sheet().require_sound();
    }
    return report_odds(request, data_);
  }

  Names rulings() const override { return ruling_ids(data_.program().rulings); }
  std::vector<Variant<ScriptGame>> variants(std::optional<std::size_t> ruling,
                                            const CheckRequest& request) const override {
    return variants_of(data_, ruling, request.say);
  }
  void check(const PlayChecks<ScriptGame>& checks, const CheckRequest& request,
             Findings& findings) const override {
    check_script(data_, referee_ ? &*referee_ : nullptr, checks, request, findings);
  }

 private:
  Data data_;
  std::optional<RefereeFile> referee_;
};

}  // namespace

Data::Data(const GameFiles& files) : words(files) {
  const std::size_t errors_before = files.diagnostics.errors();
  Program given;
  read_rules(files, *this, given);
  given.decks = read_decks(files);
  if (files.diagnostics.errors() > errors_before) files.diagnostics.stop_on_error();
  read_script(files, *this, std::move(given));
}

std::unique_ptr<Ruleset> load(const GameFiles& files) {
  return std::make_unique<RulesetOf<ScriptGame>>(std::make_unique<Definition>(files), files.read_examples);
}

}  // namespace hustings::script
