// Whether an option is ever worth taking.

#pragma once

#include <algorithm>
#include <numeric>

#include "engine/core/same_luck.hpp"
#include "engine/core/simulation.hpp"

namespace hustings {

/// Looks for a position in which an option does as well as the best of the others. It halves the positions
/// again and again to find the most favourable, and the burden of proof is on the option's being worse there.
template <Game G>
class OptionTrial {
 public:
  /// A decision at which the option was on offer, with others.
  struct Position {
    typename G::State state;
    int choice = 0;
  };

  /// `lineup` plays everyone on from the decision. `playouts` are for each choice of each position at first.
  OptionTrial(const ScoredGame<G>& game, Lineup<G> lineup, std::span<const Position> positions, int playouts,
              Run run)
      : game_(game), lineup_(lineup), playouts_(playouts), run_(std::move(run)) {
    for (const Position& position : positions) trials_.push_back(trial_of(position));
  }

  /// What it loses on average against the best other choice, if that is clearly more than nothing.
  std::optional<double> average_loss() {
    play(playouts_, Rivals::all);
    play(playouts_, Rivals::best);
    Mean overall;
    for (const Trial& trial : trials_) overall += trial.advantage;
    if (overall.mean() + kStandardErrors * overall.error() >= 0) return std::nullopt;
    return -overall.mean();
  }

  /// The same, if it is no better in the positions that suit it best.
  std::optional<double> loss_if_never_worth_it() {
    const std::optional<double> loss = average_loss();
    if (!loss) return std::nullopt;

    int playouts = playouts_;
    while (trials_.size() > kFinalists) {
      // Where no choice makes any difference, the game was decided already.
      std::ranges::stable_sort(trials_, std::greater(), [](const Trial& trial) {
        return std::pair(trial.has_mattered, trial.totals.front() - trial.totals[trial.best_rival()]);
      });
      trials_.resize((trials_.size() + 1) / 2);
      playouts *= 2;
      play(playouts, Rivals::all);
    }
    play(4 * playouts, Rivals::best);
    Mean at_best;
    for (const Trial& trial : trials_) {
      if (trial.advantage.mean() > 2 * trial.advantage.error() + *loss / 2) return std::nullopt;
      at_best += trial.advantage;
    }
    if (at_best.mean() + 2 * at_best.error() > kNegligible * *loss) return std::nullopt;
    return loss;
  }

 private:
  static constexpr double kStandardErrors = 4;
  static constexpr double kNegligible = 0.25;  // Of the average loss.
  static constexpr std::size_t kFinalists = 4;
  static constexpr int kMostRivals = 5;

  enum class Rivals : std::uint8_t { all, best };

  struct Mean {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double sample) { *this += {1, sample, sample * sample}; }
    void operator+=(const Mean& other) {
      count += other.count;
      sum += other.sum;
      squares += other.squares;
    }
    double mean() const { return sum / count; }
    double error() const { return std::sqrt(std::max(squares / count - mean() * mean(), 0.0) / count); }
  };

  struct Trial {
    const Position* position = nullptr;
    std::vector<int> choices{};  ///< The option, and then its rivals.
    std::vector<double> totals{};
    bool has_mattered = false;
    Mean advantage{};  ///< Over the best rival, in games that did not pick that rival.

    std::size_t best_rival() const {
      return static_cast<std::size_t>(std::max_element(totals.begin() + 1, totals.end()) - totals.begin());
    }
  };

  Trial trial_of(const Position& position) const {
    const int choices = game_.rules.prompt(position.state).choices;
    Trial trial{&position};
    for (int after = 0; after < std::min(choices, kMostRivals + 1); ++after)
      trial.choices.push_back((position.choice + after) % choices);
    trial.totals.resize(trial.choices.size());
    return trial;
  }

  /// What the player cannot see is dealt again for each playout.
  void play(Trial& trial, int playouts, Rivals rivals, Random random) const {
    const G& rules = game_.rules;
    const typename G::State state = trial.position->state;
    const Player player = rules.prompt(state).player;
    trial.advantage = {};
    for (int played = 0; played < playouts; ++played) {
      typename G::State dealt = rules.deal_hidden(rules.view(state, player), player, random);
      const SameLuck luck(random.next());
      const auto score = [&](std::size_t which) {
        typename G::State game = dealt;
        rules.apply(game, rules.move(state, trial.choices[which]));
        game_.play_out(game, lineup_, luck);
        return game_.score(game, player);
      };
      const double own = score(0);
      if (rivals == Rivals::best) {
        trial.advantage.add(own - score(trial.best_rival()));
        continue;
      }
      for (std::size_t rival = 1; rival < trial.choices.size(); ++rival) {
        const double lead = score(rival) - own;
        trial.totals[rival] += lead;
        trial.has_mattered = trial.has_mattered || lead != 0;
      }
    }
  }

  void play(int playouts, Rivals rivals) {
    parallel_for(trials_.size(), run_.workers, [&](std::size_t trial) {
      play(trials_[trial], playouts, rivals, Random::for_game(run_.seed, played_ + trial));
    });
    played_ += trials_.size();
  }

  const ScoredGame<G>& game_;
  Lineup<G> lineup_;
  int playouts_;
  Run run_;
  std::vector<Trial> trials_;
  std::uint64_t played_ = 0;
};

}  // namespace hustings
