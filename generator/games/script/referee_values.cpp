#include "generator/games/script/referee_values.hpp"

#include <set>

#include "generator/games/script/faults.hpp"

namespace hustings::script {
namespace {

/// A step, or one bot's steps in a row, as the sheet tells them.
struct Turn {
  std::optional<Player> bot;
  List events{};
  std::set<std::pair<std::size_t, std::size_t>> rows{};
  bool is_shared = false;  ///< Whether another player decides in it too.
  bool reads_facts = false;

  Turn& operator+=(const Turn& next) {
    events.insert(events.end(), next.events.begin(), next.events.end());
    rows.insert(next.rows.begin(), next.rows.end());
    reads_facts = reads_facts || next.reads_facts;
    return *this;
  }

  /// A good one is short, uses two rows or three, and is not the reader's own.
  int merit() const {
    constexpr int kForRow = 4;
    constexpr int kMostEvents = 5;
    const int length = static_cast<int>(events.size());
    const int lessons = kForRow * std::min(static_cast<int>(rows.size()), 3) + (reads_facts ? 2 : 0) +
                        (bot == Player{0} ? 0 : kForRow);
    return lessons - length - kForRow * std::max(length - kMostEvents, 0);
  }
};

class TurnFinder {
 public:
  TurnFinder(const Data& data, const PrintedSheet& sheet)
      : data_(data), sheet_(sheet), game_(data.game(told_settings(data))) {}

  void play(Random random) {
    constexpr std::size_t kMostMoves = 1000;
    std::vector<Turn> steps_in_row;
    Turn step;
    for (State state = game_.start(); state.prompt.open() && state.answers.size() < kMostMoves;) {
      const int steps = state.steps;
      const bool is_chance = state.prompt.kind == Prompt::Kind::chance;
      const Move move =
          game_.move(state, is_chance ? random.below(state.prompt.choices) : decide_for(state, random, step));
      game_.apply(state, move);
      // Refilling a hand teaches nothing.
      const bool is_told = move.kind == Request::Kind::roll || (is_chance && !move.player);
      if (is_told && !data_.has_sayings) step.events.push_back(event(data_.words.move(move)));
      for (const Saying& saying : state.sayings) {
        if (!saying.id.empty() && !saying.hearer) step.events.push_back(event(worded(saying, data_)));
      }
      if (state.steps != steps || !state.prompt.open()) add_step(steps_in_row, std::exchange(step, {}));
    }
  }

  Value result() const {
    constexpr std::size_t kMostShown = 10;
    if (!best_) return {};
    List events = best_->events;
    events.resize(std::min(events.size(), kMostShown));
    return Record{
        {"players", game_.players()}, {"player", static_cast<int>(*best_->bot) + 1}, {"events", events}};
  }

  /// With one card of a deck come all the others.
  List order() const {
    std::set<std::string> ids = tied_;
    for (const Deck& deck : data_.program().decks) {
      if (std::ranges::none_of(deck.cards, [&](const Card& card) { return tied_.contains(card.id); }))
        continue;
      for (const Card& card : deck.cards) ids.insert(card.id);
    }
    Names sorted(ids.begin(), ids.end());
    std::erase_if(
        sorted, [&](const std::string& id) { return decimal_number(id) && data_.words.card(id) == nullptr; });
    std::ranges::sort(sorted, [&](const std::string& one, const std::string& other) {
      return data_.tables->comes_first(one, other);
    });
    List names;
    for (const std::string& id : sorted) names.push_back(data_.words.option(id));
    return names;
  }

 private:
  static Settings told_settings(const Data& data) {
    Settings settings = failing_settings(data, data.players.solo);
    settings.is_heard = true;
    return settings;
  }

  static Value event(const Value& text) { return Record{{"text", text}, {"row", Value()}}; }

  /// Considers each run of the same bot's steps that ends with this one.
  void add_step(std::vector<Turn>& steps, const Turn& step) {
    constexpr std::size_t kMostSteps = 4;
    if (!steps.empty() && (step.bot != steps.back().bot || step.is_shared || steps.back().is_shared))
      steps.clear();
    if (steps.size() == kMostSteps) steps.erase(steps.begin());
    steps.push_back(step);
    for (auto first = steps.begin(); first != steps.end(); ++first) {
      Turn turn = *first;
      for (const Turn& later : std::span(first + 1, steps.end())) turn += later;
      if (!turn.rows.empty() && (!best_ || turn.merit() > best_->merit())) best_ = turn;
    }
  }

  int decide_for(const State& state, Random& random, Turn& step) {
    Machine& machine = game_.machine(state);
    Decision decision = decide(machine, *data_.tables, {});
    std::optional<Die> roll;
    if (decision.verdict && !decision.verdict->choice)
      decision = decide(machine, *data_.tables, roll = random.roll());
    if (!decision.verdict) fail_in_game(data_, game_, state.answers, decision.fault);
    const Verdict& verdict = *decision.verdict;
    step.is_shared = step.is_shared || (step.bot && step.bot != state.prompt.player);
    if (!step.bot) step.bot = state.prompt.player;
    if (verdict.is_forced) return *verdict.choice;

    List facts;
    std::set<std::string> known;
    for (const auto& [measure, option, value] : decision.readings) {
      if (measure->kind == Measure::Kind::fact_of_bot && known.insert(measure->name).second)
        facts.push_back(reading(*measure, value));
    }
    const Row& row = data_.tables->tables[verdict.table].rows[verdict.row];
    const Pick& pick = row.picks[row.faces[static_cast<std::size_t>(roll.value_or(Die(1)).pips() - 1)]];
    constexpr int kMostOptions = 6;
    List options;
    for (int index = 0; index < state.prompt.choices; ++index) {
      if (!names_one_option(pick)) tied_.insert(machine.option(index));
      if (state.prompt.choices <= kMostOptions)
        options.push_back(described(machine.option(index), index, pick, decision));
    }
    step.rows.emplace(verdict.table, verdict.row);
    step.reads_facts = step.reads_facts || !facts.empty();
    step.events.emplace_back(Record{{"row", sheet_.row(verdict)},
                                    {"player", static_cast<int>(state.prompt.player) + 1},
                                    {"question", data_.words.label("questions", machine.request().question)},
                                    {"facts", facts},
                                    {"options", options},
                                    {"roll", roll ? Value(roll->pips()) : Value()},
                                    {"answer", data_.words.option(machine.option(*verdict.choice))}});
    return *verdict.choice;
  }

  static bool names_one_option(const Pick& pick) {
    return pick.tests.size() == 1 && pick.tests.front().measure.kind == Measure::Kind::option &&
           pick.tests.front().among.size() == 1;
  }

  /// With the number that it is first compared by.
  Value described(const std::string& option, int index, const Pick& pick, const Decision& decision) const {
    Value name = data_.words.option(option);
    if (pick.preferences.empty()) return name;
    for (const auto& [measure, about, value] : decision.readings) {
      if (about == index && measure->name == pick.preferences.front().measure.name &&
          measure->kind != Measure::Kind::fact_of_bot && amount_of(value))
        return data_.words.require("referee-sheet.example.option",
                                   {{"option", name}, {"reading", reading(*measure, value)}});
    }
    return name;
  }

  Value reading(const Measure& measure, const Datum& value) const {
    const Record arguments{{"fact", data_.words.label("facts", measure.name)},
                           {"named", List{data_.words.value(value)}}};
    std::string form = "among";
    if (value == Datum() || std::holds_alternative<bool>(value)) form = value == Datum(true) ? "yes" : "no";
    const Value own = data_.words.find("referee.if." + measure.name + "." + form, arguments);
    return own.is_none() ? data_.words.require("referee-sheet.fact." + form, arguments) : own;
  }

  const Data& data_;
  const PrintedSheet& sheet_;
  ScriptGame game_;
  std::optional<Turn> best_;
  std::set<std::string> tied_;  // Those that a row had to pick among.
};

}  // namespace

Value simulate_rates(const Data& data, const Run& run) {
  constexpr int kMostCounts = 4;
  const std::unique_ptr<const TablePolicy> referee = failing_referee(data);
  const RandomPolicy<ScriptGame> anyone;
  List rates;
  const int most = std::min(data.players.most, data.players.solo + kMostCounts - 1);
  for (int players = data.players.solo; players <= most; ++players) {
    const ScriptGame game = data.game(failing_settings(data, players));
    std::vector<const Policy<ScriptGame>*> lineup(static_cast<std::size_t>(players), referee.get());
    const Tally among_bots = simulate<ScriptGame>(game, lineup, run).tally;
    lineup.front() = &anyone;
    const Tally at_random = simulate<ScriptGame>(game, lineup, run).tally;
    require_finished(among_bots, data.texts, kPrintedRates);
    require_finished(at_random, data.texts, kPrintedRates);
    List seats;
    for (const Player player : Players::first(players))
      seats.push_back(whole_percent(among_bots.wins[player], run.games));
    rates.emplace_back(Record{{"players", players},
                              {"games", run.games},
                              {"random", whole_percent(at_random.wins[Player{0}], run.games)},
                              {"seats", seats}});
  }
  return rates;
}

Value watch_bots(const Data& data, const PrintedSheet& sheet) {
  constexpr std::uint64_t kGames = 50;
  TurnFinder finder(data, sheet);
  for (std::uint64_t game = 0; game < kGames; ++game) finder.play(Random::for_game(sheet.run({}).seed, game));
  return Record{{"example", finder.result()}, {"order", finder.order()}};
}

}  // namespace hustings::script
