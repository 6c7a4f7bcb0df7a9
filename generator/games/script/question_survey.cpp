#include "generator/games/script/question_survey.hpp"

#include <cmath>

#include "engine/core/inspection.hpp"
#include "generator/games/script/faults.hpp"
#include "generator/games/script/referee_file.hpp"

namespace hustings::script {
namespace {

using Kind = Measure::Kind;

/// A blank is tested as `false`.
Datum as_name(const Datum& value) { return value == Datum() ? Datum(false) : value; }

/// The id, the number of copies and the row's place say nothing of what a card does.
bool describes_cards(const std::string& column, const Program& program) {
  for (const Deck& deck : program.decks) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(deck.columns, column) - deck.columns.begin());
    for (std::size_t row = 0; row < deck.cards.size() && place < deck.columns.size(); ++row) {
      const Card& card = deck.cards[row];
      const std::optional<double> amount = amount_of(card.cells[place]);
      if (column == "number" && amount != static_cast<double>(row + 1)) return true;
      if (column != "number" && amount != card.copies) return true;
    }
  }
  return false;
}

std::vector<Measure> all_measures(const Data& data) {
  static const Names kOfPrinting{"id",  "title",  "text",     "flavour",  "art",       "fit",      "back",
                                 "qty", "copies", "back_art", "art_zoom", "art_pan_x", "art_pan_y"};
  std::vector<Measure> measures;
  Names taken = kOfPrinting;
  for (std::size_t place = 0; place < data.definitions.facts.size(); ++place) {
    const Function& fact = data.definitions.facts[place];
    taken.push_back(fact.name);
    if (fact.parameters <= 2) measures.push_back({Kind::fact_of_bot, fact.name, place});
    measures.push_back({fact.parameters <= 2 ? Kind::fact_of_rival : Kind::fact_of_option, fact.name, place});
  }
  if (std::ranges::count(taken, kOption) == 0) measures.push_back({Kind::option, kOption});
  taken.emplace_back(kOption);
  for (const Deck& deck : data.program().decks) {
    for (const std::string& column : deck.columns) {
      if (std::ranges::count(taken, column) > 0 || !describes_cards(column, data.program())) continue;
      taken.push_back(column);
      measures.push_back(measure_of_column(column, data.program()));
    }
  }
  return measures;
}

/// What has been seen of one measure, for one question.
struct Candidate {
  Readable readable;
  bool can_be_read = true;
  std::vector<Datum> values{};  ///< Some that differ.
  bool has_names = false;

  void note(const Datum& value) {
    constexpr std::size_t kMostNames = 60;
    has_names =
        has_names || std::holds_alternative<std::string>(value) || std::holds_alternative<bool>(value);
    if (values.size() < kMostNames && std::ranges::count(values, value) == 0) values.push_back(value);
  }

  /// An option that is a name is an answer of its own.
  bool is_of_use() const {
    return can_be_read && values.size() > 1 && (!has_names || readable.measure.kind != Kind::option);
  }
};

class QuestionSurvey {
 public:
  explicit QuestionSurvey(const Data& data) : data_(data), measures_(all_measures(data)) {}

  /// Some players keep to a habit or to the kit's tables, to reach what random play does not.
  void watch(const ScriptGame& game, Random random) {
    const HabitPolicy<ScriptGame> habit(random.next());
    const bool keeps_to_tables = data_.tables && random.below(3) == 0;
    const Players steady = Players::first(game.players()).where([&](Player) { return random.below(2) == 0; });
    for (State state = game.start(); state.prompt.open();) {
      int choice = random.below(state.prompt.choices);
      if (state.prompt.kind == Prompt::Kind::decision && state.prompt.choices > 1) {
        note_asking(game, state, random);
        if (steady.has(state.prompt.player))
          choice = keeps_to_tables ? by_tables(game, state, random).value_or(choice)
                                   : habit.choose(game, state, state.prompt, random);
      }
      game.apply(state, game.move(state, choice));
    }
  }

  std::vector<SurveyedQuestion> result() const {
    const Tables order = tables_without_rows(data_.program());
    std::vector<SurveyedQuestion> questions;
    for (const Seen& seen : seen_) {
      SurveyedQuestion& question = questions.emplace_back(SurveyedQuestion{seen.id});
      question.always_offered = seen.always_offered;
      for (const Candidate& candidate : seen.candidates) {
        if (!candidate.is_of_use()) continue;
        Readable readable = candidate.readable;
        if (candidate.has_names) readable.scale = learning::Scale::name;
        if (candidate.has_names)
          std::ranges::transform(candidate.values, std::back_inserter(readable.names), as_name);
        (readable.measure.kind == Kind::fact_of_bot ? question.facts : question.measures).push_back(readable);
      }
      for (const auto& [game, state] : seen.sample) {
        if (std::optional<Asking> asking = question.read(*game, State(state), order))
          question.askings.push_back(std::move(*asking));
      }
    }
    return questions;
  }

 private:
  static constexpr int kSample = 400;

  struct Seen {
    std::string id;
    std::set<std::string> always_offered;
    std::vector<Candidate> candidates{};
    int askings = 0;
    std::vector<std::pair<const ScriptGame*, State>> sample{};
  };

  std::optional<int> by_tables(const ScriptGame& game, const State& state, Random& random) const {
    const Decision decision = decide(game.machine(state), *data_.tables, random.roll());
    if (decision.verdict) return decision.verdict->choice;
    state.machine.reset();
    return std::nullopt;
  }

  void note_asking(const ScriptGame& game, const State& state, Random& random) {
    std::set<std::string> options;
    for (int choice = 0; choice < state.prompt.choices; ++choice)
      options.insert(game.move(state, choice).option);
    const std::string id = game.move(state, 0).question;
    auto seen = std::ranges::find(seen_, id, &Seen::id);
    if (seen == seen_.end()) {
      seen = seen_.insert(seen, {id, options});
      for (const Measure& measure : measures_) seen->candidates.push_back({{measure}});
    }
    std::erase_if(seen->always_offered, [&](const std::string& option) { return !options.contains(option); });

    const int place = ++seen->askings <= kSample ? seen->askings - 1 : random.below(seen->askings);
    if (place >= kSample) return;
    seen->sample.resize(std::max(seen->sample.size(), static_cast<std::size_t>(place) + 1));
    seen->sample[static_cast<std::size_t>(place)] = {&game, state};
    for (Candidate& candidate : seen->candidates) try_reading(candidate, game, state);
  }

  /// A fact that was written for another question may fail on this one.
  void try_reading(Candidate& candidate, const ScriptGame& game, const State& state) const {
    const Measure& measure = candidate.readable.measure;
    const bool may_peek = data_.definitions.unseen.exists() && measure.kind <= Kind::fact_of_rival;
    const int options = measure.kind == Kind::fact_of_bot ? 1 : state.prompt.choices;
    for (int option = 0; option < options && candidate.can_be_read; ++option) {
      Machine& machine = game.machine(state);
      const std::optional<Datum> value = read_measure(machine, measure, option, false);
      candidate.can_be_read =
          value && (!may_peek || text_of(read_measure(machine, measure, option, true).value_or(Hidden())) ==
                                     text_of(*value));
      if (value) candidate.note(*value);
      if (machine.is_stopped()) state.machine.reset();
    }
  }

  const Data& data_;
  std::vector<Measure> measures_;
  std::vector<Seen> seen_;
};

}  // namespace

float Readable::number_for(const Datum& value) const {
  if (scale == learning::Scale::amount) {
    const std::optional<double> amount = amount_of(value);
    return amount && std::isfinite(*amount) ? static_cast<float>(*amount) : learning::kBlank;
  }
  const auto name = std::ranges::find(names, as_name(value));
  return name == names.end() ? learning::kBlank : static_cast<float>(name - names.begin());
}

std::optional<Asking> SurveyedQuestion::read(const ScriptGame& game, const State& state,
                                             const Tables& order) const {
  Machine& machine = game.machine(state);
  bool is_read = true;
  const auto read_all = [&](const std::vector<Readable>& readables, int option) {
    std::vector<float> numbers;
    for (const Readable& readable : readables) {
      const std::optional<Datum> value = read_measure(machine, readable.measure, option, false);
      is_read = is_read && value;
      numbers.push_back(readable.number_for(value.value_or(Datum())));
    }
    return numbers;
  };
  Asking asking;
  for (int choice = 0; choice < state.prompt.choices; ++choice)
    asking.options.push_back({choice, machine.option(choice)});
  asking.facts = read_all(facts, 0);
  for (Asking::Option& option : asking.options) {
    if (is_read) option.measures = read_all(measures, option.choice);
  }
  if (!is_read) {
    state.machine.reset();
    return std::nullopt;
  }
  std::ranges::sort(asking.options, [&](const Asking::Option& one, const Asking::Option& other) {
    return order.comes_first(one.text, other.text);
  });
  return asking;
}

std::vector<SurveyedQuestion> survey_questions(const Data& data, std::span<const int> player_counts,
                                               const Run& run) {
  std::vector<ScriptGame> games;
  for (const int players : player_counts) games.push_back(data.game(failing_settings(data, players)));
  QuestionSurvey survey(data);
  for (std::uint64_t game = 0; std::cmp_less(game, run.games); ++game) {
    throw_if_cancelled(run.workers.stop);
    survey.watch(games[game % games.size()], Random::for_game(run.seed, game));
  }
  return survey.result();
}

}  // namespace hustings::script
