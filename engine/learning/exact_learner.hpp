// Learning a referee sheet from perfect play.

#pragma once

#include "engine/core/solution.hpp"
#include "engine/learning/fit.hpp"
#include "engine/learning/sampler.hpp"

namespace hustings::learning {

/// In each round the newest sheet plays against perfect play, and rows are fitted to the exact worth of the
/// choices that it has met. The sheet that gave least away is kept.
template <Game G>
class ExactLearner {
 public:
  static constexpr int kRounds = 8;

  ExactLearner(const TableSpace<G>& space, std::vector<TableShape> shapes, const ScoredGame<G>& game,
               const Solution<G>& solution)
      : space_(space), shapes_(std::move(shapes)), game_(game), solution_(solution) {}

  /// Nothing, if no sheet finished its games: going round in circles gives nothing away.
  std::optional<Sheet> learn(const Run& run, std::size_t most_rows,
                             const std::function<void(int round)>& progress) const {
    // With no luck in what a choice gained, half of the games is plenty.
    Run next{std::max<std::int64_t>(run.games / 2 / kRounds, kFewestGames), run.seed, run.workers};
    Sheet sheet;
    for (const TableShape& shape : shapes_) sheet.push_back(plainest_table(shape));
    Samples samples = play(RandomPolicy<G>(), next).samples;
    std::optional<Sheet> best;
    double least_given = 0;
    for (int round = 1; round <= kRounds; ++round) {
      progress(round);
      sheet = fit(sheet, shapes_, evidence_in(samples), most_rows, false, run.workers);
      next.first_game += next.games;
      const Lessons lessons = play(*space_.policy(sheet), next);
      if (lessons.unfinished == 0 && (!best || lessons.given_away < least_given)) {
        best = sheet;
        least_given = lessons.given_away;
      }
      // A beginner meets other cases than a good player does.
      if (round <= 2) samples = {};
      samples += lessons.samples;
    }
    return best;
  }

 private:
  static constexpr std::int64_t kFewestGames = 200;

  struct Lessons {
    Samples samples;
    double given_away = 0;  ///< Of the chance of winning, in all the games.
    std::int64_t unfinished = 0;

    Lessons& operator+=(const Lessons& other) {
      samples += other.samples;
      given_away += other.given_away;
      unfinished += other.unfinished;
      return *this;
    }
  };

  std::vector<Evidence> evidence_in(const Samples& samples) const {
    std::vector<Evidence> evidence;
    for (std::size_t table = 0; table < shapes_.size(); ++table) {
      const auto decisions = static_cast<double>(samples.decisions[table] + 1);
      evidence.push_back({samples.cases[table], decisions / static_cast<double>(samples.seats)});
    }
    return evidence;
  }

  /// In half of the games the opponent slips now and then, so that the sheet learns to punish a slip.
  Lessons play(const Policy<G>& policy, const Run& run) const {
    constexpr int kMovesForSlip = 10;
    const G& rules = game_.rules;
    return play_batches<Lessons>(run, [&](Lessons& lessons, Random& random) {
      const auto seat = static_cast<Player>(random.below(2));
      const bool slips = random.below(2) == 0;
      lessons.samples.make_room(shapes_.size());
      ++lessons.samples.seats;
      const auto choose = [&](const typename G::State& state, std::span<const double> worths) {
        const Prompt prompt = rules.prompt(state);
        if (prompt.player != seat)
          return slips && random.below(kMovesForSlip) == 0 ? random.below(prompt.choices)
                                                           : one_of_best(worths, random);
        const int made = policy.choose(rules, rules.view(state, seat), prompt, random);
        lessons.given_away += std::ranges::max(worths) - worths[static_cast<std::size_t>(made)];
        add_case(state, worths, made, random, lessons.samples);
        return made;
      };
      if (!solution_.play(choose, game_.most_moves, random)) ++lessons.unfinished;
    });
  }

  static int one_of_best(std::span<const double> worths, Random& random) {
    constexpr double kEquallyGood = 1e-9;
    const double most = std::ranges::max(worths);
    std::vector<int> best;
    for (std::size_t choice = 0; choice < worths.size(); ++choice) {
      if (worths[choice] > most - kEquallyGood) best.push_back(static_cast<int>(choice));
    }
    return random.among(std::span<const int>(best));
  }

  void add_case(const typename G::State& state, std::span<const double> worths, int made, Random& random,
                Samples& samples) const {
    const std::optional<std::size_t> table = space_.table_of(game_.rules, state);
    const std::optional<Situation> situation =
        table ? space_.situation(game_.rules, state, random) : std::nullopt;
    if (!table || !situation) return;
    const OtherChoices others(*situation, made, random);
    std::vector<Cases::Trial> trials;
    for (const int choice : others.choices) {
      const double gain = worths[static_cast<std::size_t>(choice)] - worths[static_cast<std::size_t>(made)];
      trials.push_back({choice, static_cast<float>(gain * others.weight)});
    }
    ++samples.decisions[*table];
    samples.cases[*table].add(*situation, trials);
  }

  const TableSpace<G>& space_;
  std::vector<TableShape> shapes_;
  const ScoredGame<G>& game_;
  const Solution<G>& solution_;
};

}  // namespace hustings::learning
