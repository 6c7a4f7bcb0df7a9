// Learning a referee sheet by play.

#pragma once

#include <cmath>
#include <functional>
#include <numeric>

#include "engine/learning/fit.hpp"
#include "engine/learning/sampler.hpp"

namespace hustings::learning {

/// Policy iteration, from random play. In each round the newest sheet leads the way to some decisions, whose
/// choices the best sheet so far plays out on the same luck. Rows are fitted to what those choices gained,
/// and the result becomes the best unless it plays worse. If it does, the next round's cases come from its
/// mistakes. Another sheet is known only as an opponent.
template <Game G>
class Learner {
 public:
  static constexpr int kRounds = 16;

  /// `opponents` are the strong players that there are, and may be none. It also plays against its best
  /// sheet.
  Learner(const TableSpace<G>& space, std::vector<TableShape> shapes, std::span<const ScoredGame<G>> games,
          Lineup<G> opponents)
      : space_(space), shapes_(std::move(shapes)), games_(games), opponents_(opponents) {}

  /// `run.games` are shared among the rounds, the later of which get more.
  Sheet learn(const Run& run, std::size_t most_rows, const std::function<void(int round)>& progress) {
    next_ = {0, run.seed, run.workers};
    for (const TableShape& shape : shapes_) best_.sheet.push_back(plainest_table(shape));
    Contender newest = best_;
    sample(newest, kFirstLook, std::vector<double>(shapes_.size()));
    for (int round = 1; round <= kRounds; ++round) {
      progress(round);
      const std::int64_t games = run.games * round * 2 / kRounds / (kRounds + 1);
      // What a choice gained among beginners says little.
      if (round == 2 || round == 4) evidence_.assign(shapes_.size(), {});
      sample(newest, games, chances_of_trying());
      newest = contender(fit(best_.sheet, shapes_, evidence_, most_rows, false, run.workers));
      challenge(newest, games / 2);
    }
    progress(kRounds + 1);
    challenge(contender(fit(best_.sheet, shapes_, evidence_, most_rows, true, run.workers)), run.games / 8);
    return best_.sheet;
  }

 private:
  static constexpr std::int64_t kFirstLook = 200;
  static constexpr double kTriedInGame = 4;

  struct Contender {
    Sheet sheet{};
    std::shared_ptr<const Policy<G>> policy = std::make_shared<RandomPolicy<G>>();
  };

  Contender contender(Sheet sheet) const {
    if (sheet == best_.sheet && !best_.policy->is_random()) return best_;
    std::shared_ptr<const Policy<G>> policy = space_.policy(sheet);
    return {std::move(sheet), std::move(policy)};
  }

  /// So many games that have not been played yet.
  const Run& fresh(std::int64_t games) {
    next_.first_game += next_.games;
    next_.games = std::max<std::int64_t>(games, 2);
    return next_;
  }

  /// A beginner learns little from games that it always loses.
  std::vector<const Policy<G>*> opponents() const {
    std::vector<const Policy<G>*> all{best_.policy.get()};
    if (!best_.policy->is_random()) all.insert(all.end(), opponents_.begin(), opponents_.end());
    return all;
  }

  void sample(const Contender& newest, std::int64_t games, std::vector<double> chances) {
    const Sampler<G> sampler(space_, games_, std::move(chances), *newest.policy, *best_.policy);
    const Samples samples = sampler.run(opponents(), fresh(games));
    evidence_.resize(shapes_.size());
    decisions_.resize(shapes_.size());
    games_sampled_ += samples.games;
    seats_sampled_ += samples.seats;
    for (std::size_t table = 0; table < shapes_.size(); ++table) {
      decisions_[table] += samples.decisions[table];
      evidence_[table].cases += samples.cases[table];
      evidence_[table].decisions_in_game =
          static_cast<double>(decisions_[table] + 1) / static_cast<double>(seats_sampled_);
    }
  }

  /// A rare table gets more than its share of the tries.
  std::vector<double> chances_of_trying() const {
    std::vector<double> roots;
    roots.reserve(decisions_.size());
    for (const std::int64_t decisions : decisions_)
      roots.push_back(std::sqrt(static_cast<double>(decisions + 1) / static_cast<double>(games_sampled_)));
    const double all = std::accumulate(roots.begin(), roots.end(), 0.0);
    std::vector<double> chances;
    chances.reserve(roots.size());
    for (const double root : roots) chances.push_back(kTriedInGame / (all * root));
    return chances;
  }

  /// Both take the same seats in the same games. The cases speak for the challenger, so it has the benefit of
  /// a small doubt.
  void challenge(const Contender& challenger, std::int64_t games) {
    constexpr double kDoubt = 0.25;  // Of the 95% margin.
    constexpr double kUnits = 1e4;   // In a score, for a sum that does not depend on its order.
    if (challenger.policy == best_.policy) return;
    const std::vector<const Policy<G>*> others = opponents();
    const auto lead = play_batches<Average>(fresh(games), [&](Average& sum, Random& random) {
      const ScoredGame<G>& game = random.among(games_);
      std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(game.rules.players()));
      for (const Policy<G>*& seat : lineup) seat = random.among(Lineup<G>(others));
      const int seat = random.below(game.rules.players());
      const SameLuck luck(random.next());
      const auto score_of = [&](const Contender& player) {
        lineup[static_cast<std::size_t>(seat)] = player.policy.get();
        typename G::State state = game.rules.start();
        game.play_out(state, lineup, luck);
        return game.score(state, static_cast<Player>(seat));
      };
      sum.add(std::llround(kUnits * (score_of(challenger) - score_of(best_))));
    });
    if (lead.mean() + kDoubt * lead.margin() >= 0 || best_.policy->is_random()) best_ = challenger;
  }

  const TableSpace<G>& space_;
  std::vector<TableShape> shapes_;
  std::span<const ScoredGame<G>> games_;
  Lineup<G> opponents_;

  Run next_;
  Contender best_;
  std::vector<Evidence> evidence_;
  std::vector<std::int64_t> decisions_;  // By table.
  std::int64_t games_sampled_ = 0;
  std::int64_t seats_sampled_ = 0;
};

}  // namespace hustings::learning
