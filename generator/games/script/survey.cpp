#include "generator/games/script/survey.hpp"

namespace hustings::script {
namespace {

/// Where there are tables, half of the players follow them.
void survey_game(const Data& data, Survey& survey, Random& random) {
  const int players = data.players.least + random.below(data.players.most - data.players.least + 1);
  const ScriptGame game = data.game(
      {.players = players, .watch = Settings::Watch::invariants, .is_heard = true, .lines = &survey.lines});
  const Players bots =
      Players::first(players).where([&](Player /*player*/) { return data.tables && random.below(2) == 0; });
  ++survey.games;
  for (State state = game.start();;) {
    for (const Saying& saying : state.sayings) {
      if (!saying.id.empty() && !saying.lines.empty())
        survey.sayings.try_emplace({saying.id, saying.lines.front()}, saying);
    }
    if (!state.prompt.open()) return;
    int choice = random.below(state.prompt.choices);
    if (state.prompt.kind == Prompt::Kind::decision && data.tables) {
      const auto [verdict, fault, readings] = decide(game.machine(state), *data.tables, random.roll());
      if (!verdict) return;
      for (const Reading& reading : readings)
        survey.measures[reading.measure] = survey.measures[reading.measure] || reading.value != Datum();
      if (!verdict->is_forced) survey.rows.emplace(verdict->table, verdict->row);
      if (bots.has(state.prompt.player)) choice = *verdict->choice;
    }
    game.apply(state, game.move(state, choice));
  }
}

}  // namespace

OptionsSeen& OptionsSeen::operator+=(const OptionsSeen& other) {
  for (const auto& [question, options] : other.by_question)
    by_question[question].insert(options.begin(), options.end());
  return *this;
}

bool OptionsSeen::has(const std::string& option) const {
  return std::ranges::any_of(by_question, [&](const auto& entry) { return entry.second.contains(option); });
}

Survey survey_games(const Data& data, const Run& run) {
  constexpr std::int64_t kMostGames = 500;
  const Run few{std::min(run.games, kMostGames), run.seed, run.workers};
  return play_batches<Survey>(few, [&](Survey& own, Random& random) { survey_game(data, own, random); });
}

}  // namespace hustings::script
