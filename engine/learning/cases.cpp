#include "engine/learning/cases.hpp"

#include <algorithm>

namespace hustings::learning {

void Cases::add(const Situation& situation, std::span<const Trial> trials) {
  fact_count_ = situation.facts.size();
  facts_.insert(facts_.end(), situation.facts.begin(), situation.facts.end());
  std::ranges::transform(trials, gains_.emplace_back().begin(), &Trial::gain);
  trials_.resize(situation.choices.size());
  for (std::size_t answer = 0; answer < trials_.size(); ++answer) {
    const std::optional<int> choice = situation.choices[answer];
    const auto trial =
        choice ? std::ranges::find(trials, *choice, &Trial::choice) - trials.begin() : kNotLegal;
    trials_[answer].push_back(static_cast<std::uint8_t>(trial));
  }
}

Cases& Cases::operator+=(const Cases& other) {
  if (other.size() == 0) return *this;
  fact_count_ = other.fact_count_;
  facts_.insert(facts_.end(), other.facts_.begin(), other.facts_.end());
  gains_.insert(gains_.end(), other.gains_.begin(), other.gains_.end());
  trials_.resize(other.trials_.size());
  for (std::size_t answer = 0; answer < trials_.size(); ++answer)
    trials_[answer].insert(trials_[answer].end(), other.trials_[answer].begin(), other.trials_[answer].end());
  return *this;
}

OtherChoices::OtherChoices(const Situation& situation, int made, Random& random) {
  for (const std::optional<int> choice : situation.choices) {
    if (choice && *choice != made && std::ranges::count(choices, *choice) == 0) choices.push_back(*choice);
  }
  const std::size_t count = std::min(choices.size(), Cases::kMostTried);
  for (std::size_t place = 0; place < count; ++place) {
    const auto left = static_cast<int>(choices.size() - place);
    std::swap(choices[place], choices[place + static_cast<std::size_t>(random.below(left))]);
  }
  if (count > 0) weight = static_cast<double>(choices.size()) / static_cast<double>(count);
  choices.resize(count);
}

}  // namespace hustings::learning
