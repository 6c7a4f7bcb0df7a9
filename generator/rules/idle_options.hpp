// Looking for the options of any game that are never worth taking.

#pragma once

#include <map>

#include "engine/core/option_worth.hpp"
#include "generator/rules/usual_games.hpp"

namespace hustings {

template <Game G>
class IdleOptionSearch {
 public:
  IdleOptionSearch(const GameDefinition<G>& definition, Run run)
      : definition_(definition), run_(std::move(run)), usual_(definition) {
    // Where nothing is known to play well, a bluff or a trap may pay only against some opponents.
    if (usual_.referee() != nullptr) stand_ins_.push_back(usual_.referee());
    if (usual_.greedy() != nullptr && stand_ins_.empty()) stand_ins_.push_back(usual_.greedy());
    if (usual_.greedy() != nullptr) return;
    stand_ins_.push_back(usual_.random());
    for (std::uint64_t taste = 0; taste < kHabits; ++taste)
      stand_ins_.push_back(&habits_.emplace_back(Random(taste).next()));
  }

  OptionSurvey run() {
    for (std::size_t table = 0; table < usual_.games().size(); ++table) {
      for (std::int64_t game = 0; game < games_to_watch(); ++game)
        watch(table, Random::for_game(run_.seed, static_cast<std::uint64_t>(game)));
    }
    OptionSurvey survey;
    for (const auto& [id, option] : options_) {
      survey.seen.push_back(option.name);
      if (!is_to_be_judged(option)) continue;
      if (survey.judged == kMostJudged) {
        ++survey.left;
        continue;
      }
      ++survey.judged;
      if (const std::optional<double> loss = loss_if_idle(option)) {
        survey.idle.push_back({option.name, *loss});
      } else if (const std::optional<double> usual_loss = loss_if_shunned(option)) {
        survey.idle.push_back({option.name, *usual_loss, taken_by_greedy(option).share});
      }
    }
    return survey;
  }

 private:
  using Position = typename OptionTrial<G>::Position;

  static constexpr std::uint64_t kHabits = 4;
  static constexpr std::size_t kPositions = 64;
  static constexpr std::size_t kFewestPositions = 32;
  static constexpr int kMostJudged = 80;

  struct Option {
    OptionName name;
    std::int64_t offers = 0;
    std::int64_t taken_by_greedy = 0;  ///< Of the offers with others.
    bool was_alone = false;
    std::map<std::size_t, std::vector<Position>> positions{};  ///< By table. A fair sample of the offers.
    std::map<std::size_t, int> offers_with_others{};
  };

  struct Question {
    std::int64_t askings = 0;
    std::int64_t cards_offered = 0;
  };

  /// About a second's worth in a usual run.
  std::int64_t effort() const {
    constexpr std::int64_t kUsualRun = 20'000;
    return std::min(run_.games, 4 * kUsualRun) * games_in_a_second_ / kUsualRun;
  }
  std::int64_t games_to_watch() const {
    return std::clamp<std::int64_t>(effort() / 8 / std::ssize(usual_.games()), 20, 1000);
  }
  int playouts() const { return static_cast<int>(std::clamp<std::int64_t>(effort() / 6000, 2, 16)); }

  void watch(std::size_t table, Random random) {
    const G& game = usual_.games()[table].rules;
    std::vector<const Policy<G>*> lineup = all_playing(stand_ins_.front(), game);
    for (const Policy<G>*& seat : lineup) {
      if (random.below(3) == 0) seat = usual_.random();
    }
    typename G::State state = game.start();
    for (int moves = 0; game.prompt(state).open() && moves < usual_.games()[table].most_moves; ++moves) {
      if (game.prompt(state).kind == Prompt::Kind::decision) note_options(table, state, random);
      game.apply(state, next_move<G>(game, state, lineup, random));
    }
  }

  void note_options(std::size_t table, const typename G::State& state, Random& random) {
    constexpr std::size_t kMostKnown = 2000;
    const G& game = usual_.games()[table].rules;
    const int choices = game.prompt(state).choices;
    std::optional<int> best;
    Question* question = nullptr;
    for (int choice = 0; choice < choices; ++choice) {
      const std::optional<OptionName> name = definition_.name_of_option(state, game.move(state, choice));
      if (!name || (options_.size() == kMostKnown && !options_.contains(name->id))) continue;
      question = &questions_[name->question];
      question->cards_offered += name->is_card ? 1 : 0;
      Option& option = options_.try_emplace(name->id, Option{*name}).first->second;
      ++option.offers;
      option.was_alone = option.was_alone || choices == 1;
      if (choices == 1) continue;
      if (!best && usual_.greedy() != nullptr)
        best = next_choice<G>(game, state, all_playing(usual_.greedy(), game), random);
      option.taken_by_greedy += best == choice ? 1 : 0;
      std::vector<Position>& kept = option.positions[table];
      const auto place = static_cast<std::size_t>(random.below(++option.offers_with_others[table]));
      if (kept.size() < kPositions) {
        kept.push_back({state, choice});
      } else if (place < kPositions) {
        kept[place] = {state, choice};
      }
    }
    if (question != nullptr) ++question->askings;
  }

  /// A last resort, such as passing, need never be better than anything. A card is judged only where cards
  /// are most often offered, since the best of them is never worth discarding.
  bool is_to_be_judged(const Option& option) const {
    const Question& question = questions_.at(option.name.question);
    if (option.was_alone && option.offers == question.askings) return false;
    const auto offers_more = [&](const auto& other) {
      return other.second.cards_offered > question.cards_offered;
    };
    if (option.name.is_card && std::ranges::any_of(questions_, offers_more)) return false;
    return std::ranges::any_of(option.positions,
                               [](const auto& entry) { return entry.second.size() >= kFewestPositions; });
  }

  /// The least that it loses, at any table and under any stand-in.
  std::optional<double> loss_if_idle(const Option& option) const {
    std::optional<double> least;
    for (const Policy<G>* stand_in : stand_ins_) {
      for (const auto& [table, positions] : option.positions) {
        if (positions.size() < kFewestPositions) continue;
        const ScoredGame<G>& game = usual_.games()[table];
        const std::vector<const Policy<G>*> lineup = all_playing(stand_in, game.rules);
        const std::optional<double> loss =
            OptionTrial<G>(game, lineup, positions, playouts(), run_).loss_if_never_worth_it();
        if (!loss) return std::nullopt;
        least = std::min(*loss, least.value_or(*loss));
      }
    }
    return least;
  }

  static std::int64_t real_offers(const Option& option) {
    std::int64_t offers = 0;
    for (const auto& table : option.offers_with_others) offers += table.second;
    return offers;
  }
  static Estimate taken_by_greedy(const Option& option) {
    return estimate(option.taken_by_greedy, real_offers(option));
  }

  /// An action that does nothing is still the best now and then, where all the others do harm. It shows as
  /// one that every game offers and a sensible player nearly always passes over. Playouts must agree.
  std::optional<double> loss_if_shunned(const Option& option) const {
    constexpr double kSeldom = 0.05;
    constexpr int kLonger = 32;
    const bool is_in_every_game = real_offers(option) >= games_to_watch() * std::ssize(usual_.games());
    if (usual_.greedy() == nullptr || !is_in_every_game || taken_by_greedy(option).high > kSeldom)
      return std::nullopt;
    const auto& [table, positions] = *option.positions.begin();
    const ScoredGame<G>& game = usual_.games()[table];
    const std::vector<const Policy<G>*> lineup = all_playing(stand_ins_.front(), game.rules);
    return OptionTrial<G>(game, lineup, positions, kLonger * playouts(), run_).average_loss();
  }

  const GameDefinition<G>& definition_;
  Run run_;
  UsualGames<G> usual_;
  int games_in_a_second_ = definition_.games_in_a_second();
  std::deque<HabitPolicy<G>> habits_;
  std::vector<const Policy<G>*> stand_ins_;
  std::map<std::string, Option> options_;
  std::map<std::string, Question> questions_;
};

}  // namespace hustings
