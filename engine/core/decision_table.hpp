// The tables of a referee sheet, and the proof that they answer every case.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/die.hpp"
#include "engine/core/small_set.hpp"

namespace hustings {

/// A table's answers, as the values of a game's own enumeration.
using Answers = SmallSet<int>;

/// No test names a larger number, and a larger fact counts as this.
inline constexpr int kLargestFact = 1'000'000;

/// The whole numbers from `least` to `most`.
struct Interval {
  int least = 0;
  int most = 0;

  bool has(int number) const { return number >= least && number <= most; }
};

/// Asks whether a fact, which is a number that can be read off the table, lies in one of some intervals.
struct FactTest {
  std::size_t fact = 0;
  std::vector<Interval> passing;

  bool passes(std::span<const int> facts) const;
};

/// A row of a referee sheet. It matches if all its tests pass and the rules allow whatever it may answer.
struct DecisionRow {
  std::vector<FactTest> tests;
  std::array<int, Die::kSides> answers{};  ///< For each face of the die.

  bool rolls() const;
  bool passes(std::span<const int> facts) const;
  bool is_allowed(Answers legal) const;
  int answer(Die roll) const { return answers[static_cast<std::size_t>(roll.pips() - 1)]; }
};

using DecisionTable = std::vector<DecisionRow>;

std::optional<std::size_t> first_match(const DecisionTable& table, std::span<const int> facts, Answers legal);

/// What trying a table on every case found.
struct Coverage {
  static constexpr std::int64_t kMaxCases = 2'000'000;

  struct Gap {
    std::vector<std::pair<std::size_t, int>> facts;  ///< Those that the table asks about, with their values.
    Answers legal;
  };

  std::int64_t cases = 0;  ///< Each with all six faces. Past `kMaxCases`, the rest are not tried.
  std::optional<Gap> gap{};
  std::vector<bool> reached{};  ///< By row.

  /// Tries each of `offers` with every mix of facts that the table can tell apart within `ranges`.
  void add(const DecisionTable& table, std::span<const Interval> ranges, std::span<const Answers> offers);
};

}  // namespace hustings
