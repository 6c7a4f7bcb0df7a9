// Decisions whose choices have each been played out.

#pragma once

#include <array>

#include "engine/core/random.hpp"
#include "engine/learning/sheet.hpp"

namespace hustings::learning {

/// Those of one table. There are millions, so they lie in flat lists.
class Cases {
 public:
  /// How many choices of one decision are played out.
  static constexpr std::size_t kMostTried = 8;

  /// How much better a choice turned out than the one that was made.
  struct Trial {
    int choice = 0;
    float gain = 0;
  };

  /// A choice that was not tried counts as no better and no worse.
  void add(const Situation& situation, std::span<const Trial> trials);
  Cases& operator+=(const Cases& other);

  std::size_t size() const { return gains_.size(); }
  std::span<const float> facts(std::size_t index) const {
    return std::span(facts_).subspan(index * fact_count_, fact_count_);
  }
  /// Nothing, if the answer is not legal there.
  std::optional<float> gain(std::size_t index, std::size_t answer) const {
    const std::uint8_t trial = trials_[answer][index];
    if (trial == kNotLegal) return std::nullopt;
    return gains_[index][trial];
  }

 private:
  static constexpr std::uint8_t kNotLegal = kMostTried + 1;

  std::size_t fact_count_ = 0;
  std::vector<float> facts_;
  std::vector<std::vector<std::uint8_t>> trials_;         // By answer, and then by case.
  std::vector<std::array<float, kMostTried + 1>> gains_;  // By case, and then by trial.
};

/// The choices that a table's answers could have made in place of one, or as many as are tried.
struct OtherChoices {
  OtherChoices(const Situation& situation, int made, Random& random);

  std::vector<int> choices;
  double weight = 1;  ///< How many each stands for.
};

}  // namespace hustings::learning
