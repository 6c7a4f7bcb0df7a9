// Learning any game's referee sheet, and measuring it.

#pragma once

#include "engine/learning/exact_learner.hpp"
#include "engine/learning/learner.hpp"
#include "generator/rules/usual_games.hpp"

namespace hustings {

template <Game G>
class SheetLearning {
 public:
  SheetLearning(const GameDefinition<G>& definition, const LearnRequest& request)
      : definition_(definition), request_(request), usual_(definition), current_(usual_.referee()) {}

  LearnedSheet run() {
    request_.progress("looking at the game's choices");
    require_games_to_finish(usual_.random());
    Diagnostics of_current;
    if (current_ != nullptr && !of_current.attempt([&] { require_games_to_finish(current_); }))
      current_ = nullptr;
    const std::unique_ptr<const SheetSpace<G>> space = definition_.sheet_space(request_);
    const learning::Sheet sheet = learn(*space);

    const std::unique_ptr<const Policy<G>> learned = space->policy(sheet);
    const std::uint64_t test_seed = request_.run.seed + 1;
    std::vector<Strength> strengths;
    for (const auto& [name, opponent] : {std::pair("referee", current_), std::pair("greedy", usual_.greedy()),
                                         std::pair("random", usual_.random())}) {
      if (opponent != nullptr) strengths.push_back(measure(*learned, name, opponent, test_seed));
    }
    LearnedSheet result = write_sheet(sheet, *space, request_);
    result.player_counts = definition_.usual_player_counts();
    result.test_seed = test_seed;
    result.strengths = std::move(strengths);
    if (request_.current != nullptr && current_ == nullptr) {
      result.notes.push_back({"the kit's own sheet cannot play every game, so it was not an opponent",
                              {},
                              "'check' says why",
                              Diagnostic::Severity::note});
    }
    const auto has_facts = [](const learning::TableShape& shape) { return !shape.facts.empty(); };
    if (std::ranges::none_of(space->shapes(), has_facts)) {
      result.notes.push_back(
          {"the game has no facts for a row to test, so the bot cannot look at the position",
           {},
           "give the script 'facts': the things that a good player watches",
           Diagnostic::Severity::note});
    }
    return result;
  }

 private:
  static constexpr const char* kRates = "a sheet's strength";

  void require_games_to_finish(const Policy<G>* policy) const {
    constexpr std::int64_t kGames = 200;
    for (const ScoredGame<G>& game : usual_.games()) {
      const Run few{kGames, request_.run.seed, request_.run.workers};
      require_finished(simulate<G>(game.rules, all_playing(policy, game.rules), few).tally,
                       definition_.texts(), kRates);
    }
  }

  learning::Sheet learn(const SheetSpace<G>& space) const {
    constexpr int kRounds = learning::Learner<G>::kRounds;
    std::vector<learning::TableShape> shapes = space.shapes();
    const std::size_t most_rows = limit_rows(shapes, space, request_);
    if (std::optional<learning::Sheet> sheet = learn_from_solution(space, shapes, most_rows)) return *sheet;
    // `greedy` is far slower than a sheet, and no stronger than a good one.
    std::vector<const Policy<G>*> opponents;
    if (current_ != nullptr) opponents.push_back(current_);
    return learning::Learner<G>(space, std::move(shapes), usual_.games(), opponents)
        .learn(request_.run, most_rows, [&](int round) {
          request_.progress(round > kRounds ? "choosing among the last sheets"
                                            : fmt::format("learning, round {} of {}", round, kRounds));
        });
  }

  std::optional<learning::Sheet> learn_from_solution(const SheetSpace<G>& space,
                                                     const std::vector<learning::TableShape>& shapes,
                                                     std::size_t most_rows) const {
    constexpr int kRounds = learning::ExactLearner<G>::kRounds;
    const ScoredGame<G>& game = usual_.games().front();
    if (usual_.games().size() > 1 || game.rules.players() != 2) return std::nullopt;
    request_.progress("trying to solve the game");
    const std::unique_ptr<const Solution<G>> solution = space.solution(game.rules, request_.run.workers);
    if (!solution) return std::nullopt;
    return learning::ExactLearner<G>(space, shapes, game, *solution)
        .learn(request_.run, most_rows, [&](int round) {
          request_.progress(fmt::format("learning from perfect play, round {} of {}", round, kRounds));
        });
  }

  Strength measure(const Policy<G>& learned, const std::string& name, const Policy<G>* opponent,
                   std::uint64_t seed) const {
    constexpr std::int64_t kMostGames = 40'000;
    request_.progress("testing the sheet against " + name);
    const std::int64_t games = std::min(request_.run.games / (opponent == current_ ? 4 : 12), kMostGames);
    StrengthTally tally;
    Run run{0, seed, request_.run.workers, 0, true};
    for (const ScoredGame<G>& game : usual_.games()) {
      for (const Player seat : Players::first(game.rules.players())) {
        run.first_game += run.games;
        run.games = std::max<std::int64_t>(games / std::ssize(usual_.games()) / game.rules.players(), 1);
        const auto play = [&](const Policy<G>* player) {
          std::vector<const Policy<G>*> lineup = all_playing(opponent, game.rules);
          lineup[static_cast<std::size_t>(seat)] = player;
          Tally played = simulate<G>(game.rules, lineup, run).tally;
          require_finished(played, definition_.texts(), kRates);
          return played;
        };
        const Tally before = current_ == nullptr ? Tally() : play(current_);
        tally.add(seat, play(&learned), current_ == nullptr ? nullptr : &before);
      }
    }
    return tally.strength(name);
  }

  const GameDefinition<G>& definition_;
  const LearnRequest& request_;
  UsualGames<G> usual_;
  const Policy<G>* current_;
};

}  // namespace hustings
