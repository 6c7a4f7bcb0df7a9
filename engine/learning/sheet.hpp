// A referee sheet as it is learned, whatever the game.

#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace hustings::learning {

inline constexpr float kNoBound = std::numeric_limits<float>::infinity();
/// A value that is blank. It passes no test.
inline constexpr float kBlank = std::numeric_limits<float>::quiet_NaN();

/// How a value can be tested: against a bound, or for being one name. A flag is the name 0 or 1.
enum class Scale : std::uint8_t { amount, name };

struct Test {
  std::size_t fact = 0;
  float least = -kNoBound;
  float most = kNoBound;

  bool passes(std::span<const float> facts) const { return facts[fact] >= least && facts[fact] <= most; }
  bool operator==(const Test&) const = default;
};

struct Row {
  std::vector<Test> tests{};
  std::size_t answer = 0;

  bool operator==(const Row&) const = default;
};

/// The first row decides whose tests pass and whose answer is legal.
using Table = std::vector<Row>;
using Sheet = std::vector<Table>;

/// What one table may ask and answer.
struct TableShape {
  std::vector<Scale> facts{};
  /// For each answer, how many things a person must look at to follow it.
  std::vector<int> efforts{};
  /// The sets of answers that can be legal together. Each needs a row with no test.
  std::vector<std::vector<std::size_t>> offers{};
  std::size_t most_rows = 0;
};

/// A decision, as a table sees it.
struct Situation {
  std::vector<float> facts{};
  std::vector<std::optional<int>> choices{};  ///< The move that each answer makes, if it is legal.
};

}  // namespace hustings::learning
