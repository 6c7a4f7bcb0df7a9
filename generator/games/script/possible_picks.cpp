#include "generator/games/script/possible_picks.hpp"

#include <cmath>

#include "engine/learning/thresholds.hpp"

namespace hustings::script {
namespace {

using Ranking = PossiblePick::Ranking;

constexpr std::size_t kMostPicks = 800;
constexpr std::size_t kMostNamed = 100;
constexpr std::size_t kMostTried = 50'000;
constexpr int kStepsOfMeasure = 10;

/// The lowest is picked, and a blank comes last.
float rank_of(const Asking::Option& option, Ranking preference) {
  const float amount = option.measures[preference.measure];
  if (std::isnan(amount)) return learning::kNoBound;
  return preference.wants_most ? -amount : amount;
}

/// The commonest first.
Names options_of(const SurveyedQuestion& question) {
  std::map<std::string, int> offers;
  for (const Asking& asking : question.askings) {
    for (const Asking::Option& option : asking.options) ++offers[option.text];
  }
  Names options;
  for (const auto& entry : offers) options.push_back(entry.first);
  std::ranges::stable_sort(options, std::greater(),
                           [&](const std::string& option) { return offers[option]; });
  options.resize(std::min(options.size(), kMostNamed));
  return options;
}

std::vector<learning::Test> tests_of(const SurveyedQuestion& question) {
  std::vector<learning::Test> tests;
  for (std::size_t measure = 0; measure < question.measures.size(); ++measure) {
    std::vector<float> values;
    for (const Asking& asking : question.askings) {
      for (const Asking::Option& option : asking.options) values.push_back(option.measures[measure]);
    }
    std::ranges::move(
        learning::round_tests(measure, question.measures[measure].scale, values, kStepsOfMeasure),
        std::back_inserter(tests));
  }
  return tests;
}

std::vector<Ranking> preferences_of(const SurveyedQuestion& question) {
  std::vector<Ranking> preferences;
  for (std::size_t measure = 0; measure < question.measures.size(); ++measure) {
    if (question.measures[measure].scale != learning::Scale::amount) continue;
    preferences.insert(preferences.end(), {{measure, true}, {measure, false}});
  }
  return preferences;
}

class PickList {
 public:
  explicit PickList(const SurveyedQuestion& question) : askings_(question.askings) {}

  void add(PossiblePick pick) {
    if (picks_.size() == kMostPicks || ++tried_ > kMostTried) return;
    std::vector<std::optional<int>> choices;
    choices.reserve(askings_.size());
    for (const Asking& asking : askings_) choices.push_back(pick.choice_in(asking));
    if (known_.insert(std::move(choices)).second) picks_.push_back(std::move(pick));
  }

  /// With each of `next` to break its ties.
  void add_each_then(const PossiblePick& pick, const std::vector<Ranking>& next) {
    for (const Ranking preference : next) {
      if (!pick.preferences.empty() && pick.preferences.front().measure == preference.measure) continue;
      PossiblePick longer = pick;
      longer.preferences.push_back(preference);
      add(std::move(longer));
    }
  }

  std::vector<PossiblePick> take() { return std::move(picks_); }

 private:
  const std::vector<Asking>& askings_;
  std::set<std::vector<std::optional<int>>> known_;
  std::vector<PossiblePick> picks_;
  std::size_t tried_ = 0;
};

/// Where a measure is high enough, the highest of it, and where it is low enough, the lowest.
PossiblePick best_that_passes(const learning::Test& test) {
  return {.where = test, .preferences = {{test.fact, test.least > -learning::kNoBound}}};
}

}  // namespace

std::optional<int> PossiblePick::choice_in(const Asking& asking) const {
  const auto is_better = [&](const Asking::Option& one, const Asking::Option& other) {
    for (const Ranking preference : preferences) {
      if (rank_of(one, preference) != rank_of(other, preference))
        return rank_of(one, preference) < rank_of(other, preference);
    }
    return false;
  };
  const Asking::Option* best = nullptr;
  for (const Asking::Option& each : asking.options) {
    if ((option && each.text != *option) || (where && !where->passes(each.measures))) continue;
    if (best == nullptr || is_better(each, *best)) best = &each;
  }
  return best == nullptr ? std::nullopt : std::optional(best->choice);
}

int PossiblePick::effort() const {
  if (option) return 0;
  return std::max(static_cast<int>(preferences.size()) + (where ? 1 : 0), 1);
}

std::vector<PossiblePick> possible_picks(const SurveyedQuestion& question) {
  const std::vector<learning::Test> tests = tests_of(question);
  const std::vector<Ranking> preferences = preferences_of(question);
  const auto is_bound = [](const learning::Test& test) { return test.least != test.most; };
  PickList picks(question);
  for (const std::string& option : options_of(question)) picks.add({.option = option});
  picks.add_each_then({}, preferences);
  picks.add({});
  for (const learning::Test& test : tests) {
    if (is_bound(test)) picks.add(best_that_passes(test));
    picks.add({.where = test});
  }
  for (const Ranking first : preferences) picks.add_each_then({.preferences = {first}}, preferences);
  for (const learning::Test& test : tests) {
    if (is_bound(test)) picks.add_each_then(best_that_passes(test), preferences);
  }
  for (const learning::Test& test : tests) picks.add_each_then({.where = test}, preferences);
  return picks.take();
}

}  // namespace hustings::script
