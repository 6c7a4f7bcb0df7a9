#include "generator/games/script/worth.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "generator/games/script/faults.hpp"

namespace hustings::script {
namespace {

/// How a player came by a card. A deck is measured by the first of these that happens to it.
enum class How : std::uint8_t { drew, chose, met };
constexpr std::array kWays{How::drew, How::chose, How::met};

struct CardPlace {
  std::size_t deck = 0;
  std::size_t card = 0;
};

struct Case {
  CardPlace place;
  How how;
  Player player;
};

struct CardResults {
  Tally tally;
  ActionCounts actions;
  std::map<std::pair<std::size_t, How>, Influence> by_deck;

  CardResults& operator+=(const CardResults& other) {
    tally += other.tally;
    actions += other.actions;
    for (const auto& [key, influence] : other.by_deck) by_deck[key] += influence;
    return *this;
  }
};

/// A card that is drawn in the open is met by the player who decided last in that step.
CardResults simulate_with_cards(const Program& program, const ScriptGame& game, Lineup<ScriptGame> lineup,
                                const Run& run) {
  std::unordered_map<std::string, CardPlace> places;
  for (std::size_t deck = 0; deck < program.decks.size(); ++deck) {
    for (std::size_t card = 0; card < program.decks[deck].cards.size(); ++card)
      places.emplace(program.decks[deck].cards[card].id, CardPlace{deck, card});
  }
  return play_batches<CardResults>(run, [&](CardResults& results, Random& random) {
    std::vector<Case> cases;
    std::optional<Player> decider;
    State state = game.start();
    game.machine(state).count_actions(results.actions);
    const auto note_card = [&](const State& after, const Move& move) {
      if (move.kind == Request::Kind::choice) decider = move.player;
      const auto place = move.kind == Request::Kind::roll ? places.end() : places.find(move.option);
      const How own = move.kind == Request::Kind::draw ? How::drew : How::chose;
      if (place != places.end() && move.player) cases.push_back({place->second, own, *move.player});
      if (place != places.end() && !move.player && decider)
        cases.push_back({place->second, How::met, *decider});
      if (after.answers_before_step == after.answers.size()) decider.reset();
    };
    if (places.empty()) {
      play_out(game, state, lineup, random);
    } else {
      play_out(game, state, lineup, random, note_card);
    }
    results.tally.moves += std::ssize(state.answers);
    add_game(game, state, run, results.tally);
    if (state.prompt.kind != Prompt::Kind::over) return;
    const Outcome outcome = game.outcome(state);
    for (const auto& [place, way, player] : cases)
      results.by_deck[{place.deck, way}].add(place.card, player, outcome);
  });
}

void add_cards(const Data& data, const CardResults& results, Simulation& simulation) {
  for (std::size_t deck = 0; deck < data.program().decks.size(); ++deck) {
    const auto* way =
        std::ranges::find_if(kWays, [&](How each) { return results.by_deck.contains({deck, each}); });
    if (way == kWays.end()) continue;
    simulation.cards_are_chosen = simulation.cards_are_chosen || *way == How::chose;
    const std::vector<Card>& cards = data.program().decks[deck].cards;
    for (std::size_t card = 0; card < cards.size(); ++card) {
      if (std::ranges::count(simulation.cards, cards[card].id, &Simulation::Factor::id) > 0) continue;
      simulation.cards.push_back({cards[card].id, data.words.option(cards[card].id),
                                  results.by_deck.at({deck, *way}).of(card), data.program().decks[deck].name,
                                  data.words.place_of_card(cards[card].id)});
    }
  }
}

void add_actions(const ActionCounts& counts, Simulation& simulation) {
  for (const ActionCounts::Action& action : counts.actions()) {
    const Move move{.kind = Request::Kind::choice, .question = action.question, .option = action.option};
    simulation.actions.push_back({action.question.empty() ? "others" : notation_of(move), action.times});
  }
  std::ranges::sort(simulation.actions, {}, &Simulation::Action::id);
}

Difference against_mean(const EnumArray<Player, std::int64_t, kMaxPlayers>& counts, Player player,
                        int players, std::int64_t games) {
  std::int64_t all = 0;
  for (const Player each : Players::first(players)) all += counts[each];
  const Estimate own = estimate(counts[player], games);
  return {own.share - static_cast<double>(all) / static_cast<double>(games * players),
          (own.high - own.low) / 2};
}

/// Seats can be compared only if all play alike.
void add_seats(const Data& data, int players, Simulation& simulation) {
  if (players == 1 || std::ranges::count(simulation.policies, simulation.policies.front()) < players) return;
  const Tally& tally = simulation.tally;
  if (tally.finished() == 0) return;
  for (const Player player : Players::first(players)) {
    const int number = static_cast<int>(player) + 1;
    simulation.factors.push_back(
        {fmt::format("seat-{}", number),
         data.words.find("simulation-report.factors.seat", {{"player", number}}),
         {tally.finished(), against_mean(tally.first, player, players, tally.finished()),
          against_mean(tally.wins, player, players, tally.finished())}});
  }
}

/// Of a few random games together.
struct Cost {
  static constexpr int kGames = 4;

  int moves = 1;
  std::int64_t work = 0;
};

Cost cost_of_games(const ScriptGame& game) {
  const auto on_limit = [&](const ScriptGame& played, const State& state) {
    if (state.fault->id == kWithinLimits.id) game.settings().on_fault(played, state);
  };
  const ScriptGame plain = game.with({.players = game.players(), .on_fault = on_limit});
  Random random(0);
  Cost cost;
  for (int played = 0; played < Cost::kGames; ++played) {
    State state = plain.start();
    plain.hurry(state, Players::first(game.players()), random);
    cost.moves += static_cast<int>(state.answers.size());
    cost.work += plain.machine(state).work();
    if (state.fault) break;
  }
  return cost;
}

}  // namespace

void measure(const Data& data, const ScriptGame& game, Lineup<ScriptGame> lineup, const Run& run,
             Simulation& result) {
  if (std::ranges::count(result.policies, "search") > 0) require_state_in_position(data, game.players());
  const CardResults results = simulate_with_cards(data.program(), game, lineup, run);
  result.tally = results.tally;
  result.counts_steps = true;
  result.factors_are_seats = true;
  add_seats(data, game.players(), result);
  add_cards(data, results, result);
  add_actions(results.actions, result);
  const double failed = static_cast<double>(game.deals().failed) /
                        static_cast<double>(std::max<std::int64_t>(game.deals().tried, 1));
  constexpr double kMostFailed = 0.2;
  if (failed > kMostFailed) {
    result.warnings.push_back(
        {fmt::format(
             "{} of the deals that 'search' imagined did not fit what it had seen, so it played worse",
             as_percent(failed)),
         location_of(
             (data.definitions.unseen.exists() ? data.definitions.unseen : data.definitions.step).line, data),
         "end a step after hidden cards move, and offer no option that names a hidden card",
         Diagnostic::Severity::warning});
  }
}

int playouts_for(const ScriptGame& game) {
  constexpr int kMovesToSpend = 3000;
  constexpr int kFewest = 24;
  constexpr int kMost = 200;
  return std::clamp(kMovesToSpend * Cost::kGames / cost_of_games(game).moves, kFewest, kMost);
}

int games_in_a_second(const Data& data) {
  constexpr std::int64_t kWorkInSecond = 250'000'000;
  constexpr std::int64_t kWorkOfMove = 100;
  constexpr std::int64_t kWorkOfStart = 2000;
  const Cost cost = cost_of_games(data.game(failing_settings(data, data.players.solo)));
  const std::int64_t work = (2 * cost.work + kWorkOfMove * cost.moves) / Cost::kGames + kWorkOfStart;
  return static_cast<int>(std::max<std::int64_t>(kWorkInSecond / work, 1));
}

double reward(const Ending& ending, Player player, int players) {
  if (ending.scores.empty()) {
    if (ending.winners.empty()) return players == 1 ? 0 : 1.0 / players;
    return ending.winners.has(player) ? 1.0 / ending.winners.size() : 0;
  }
  const auto score = [&](Player each) { return ending.scores[static_cast<std::size_t>(each)]; };
  const Players rivals = Players::first(players).without(player);
  return score(player) - (rivals.empty() ? 0 : score(rivals.highest(score).front()));
}

}  // namespace hustings::script
