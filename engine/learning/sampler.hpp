// Playing games, and trying the other choices of some decisions in them.

#pragma once

#include "engine/core/same_luck.hpp"
#include "engine/core/simulation.hpp"
#include "engine/learning/cases.hpp"
#include "engine/learning/table_space.hpp"

namespace hustings::learning {

/// By table.
struct Samples {
  std::vector<Cases> cases;
  std::vector<std::int64_t> decisions;  ///< All that the learner made, tried or not.
  std::int64_t games = 0;
  std::int64_t seats = 0;  ///< That the learner took, in all the games.

  void make_room(std::size_t tables) {
    cases.resize(std::max(cases.size(), tables));
    decisions.resize(cases.size());
  }

  Samples& operator+=(const Samples& other) {
    make_room(other.cases.size());
    for (std::size_t table = 0; table < other.cases.size(); ++table) {
      cases[table] += other.cases[table];
      decisions[table] += other.decisions[table];
    }
    games += other.games;
    seats += other.seats;
    return *this;
  }
};

template <Game G>
class Sampler {
 public:
  /// Each game is one of `games`, which differ in their number of players. `guide` plays it, and `finisher`
  /// plays on from each choice that is tried. `chances` are those of trying a decision, by table.
  Sampler(const TableSpace<G>& space, std::span<const ScoredGame<G>> games, std::vector<double> chances,
          const Policy<G>& guide, const Policy<G>& finisher)
      : space_(space), games_(games), chances_(std::move(chances)), guide_(&guide), finisher_(&finisher) {}

  /// The guide takes one seat, and each other goes to one of `opponents`, among which it may be too.
  Samples run(Lineup<G> opponents, const Run& run) const {
    return play_batches<Samples>(run, [&](Samples& samples, Random& random) {
      const ScoredGame<G>& game = random.among(games_);
      std::vector<const Policy<G>*> lineup(static_cast<std::size_t>(game.rules.players()));
      for (const Policy<G>*& seat : lineup) seat = random.among(opponents);
      lineup[static_cast<std::size_t>(random.below(game.rules.players()))] = guide_;
      samples.make_room(chances_.size());
      ++samples.games;
      samples.seats += std::ranges::count(lineup, guide_);
      play(game, lineup, random, samples);
    });
  }

 private:
  /// A decision whose other choices have been played out.
  struct Tried {
    std::size_t table;
    Player player;
    Situation situation;
    std::optional<double> score_of_made{};  ///< With none, the game itself goes on as the finisher would.
    std::vector<Cases::Trial> others{};     ///< With their scores, so far.
    double weight = 1;                      ///< How many other choices each of those stands for.
  };

  void play(const ScoredGame<G>& game, Lineup<G> lineup, Random& random, Samples& samples) const {
    const G& rules = game.rules;
    std::vector<const Policy<G>*> finishers(lineup.begin(), lineup.end());
    std::ranges::replace(finishers, guide_, finisher_);
    SameLuck luck(random.next());
    std::vector<Tried> tried;
    typename G::State state = rules.start();
    for (int moves = 0; rules.prompt(state).open() && moves < game.most_moves; ++moves) {
      const Prompt prompt = rules.prompt(state);
      const int choice = next_choice(rules, state, lineup, luck.at(rules, state));
      const bool is_own = prompt.kind == Prompt::Kind::decision && prompt.choices > 1 &&
                          lineup[static_cast<std::size_t>(prompt.player)] == guide_;
      if (std::optional<Tried> decision = is_own ? pick(rules, state, random, samples) : std::nullopt) {
        const auto score_of = [&](int each) { return game.score_of_choice(state, each, finishers, luck); };
        if (guide_ != finisher_) decision->score_of_made = score_of(choice);
        const OtherChoices others(decision->situation, choice, random);
        for (const int other : others.choices)
          decision->others.push_back({other, static_cast<float>(score_of(other))});
        decision->weight = others.weight;
        tried.push_back(std::move(*decision));
      }
      rules.apply(state, rules.move(state, choice));
    }
    for (Tried& each : tried) {
      const double made = each.score_of_made.value_or(game.score(state, each.player));
      for (Cases::Trial& other : each.others)
        other.gain = static_cast<float>((other.gain - made) * each.weight);
      samples.cases[each.table].add(each.situation, each.others);
    }
  }

  /// Counts a decision, and returns it if it is one to try.
  std::optional<Tried> pick(const G& rules, const typename G::State& state, Random& random,
                            Samples& samples) const {
    const std::optional<std::size_t> table = space_.table_of(rules, state);
    if (!table) return std::nullopt;
    ++samples.decisions[*table];
    if (random.fraction() >= chances_[*table]) return std::nullopt;
    std::optional<Situation> situation = space_.situation(rules, state, random);
    if (!situation) return std::nullopt;
    return Tried{*table, rules.prompt(state).player, std::move(*situation)};
  }

  const TableSpace<G>& space_;
  std::span<const ScoredGame<G>> games_;
  std::vector<double> chances_;
  const Policy<G>* guide_;
  const Policy<G>* finisher_;
};

}  // namespace hustings::learning
