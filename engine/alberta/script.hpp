// The cards' effects as one flat list of steps, in which a state keeps its place.

#pragma once

#include <vector>

#include "engine/alberta/card.hpp"
#include "engine/alberta/deck.hpp"

namespace hustings::alberta {

/// The effects of a deck as numbered lines, so that one number in the state says how far a card has got.
class Script {
 public:
  static constexpr int kEnd = -1;

  struct Line {
    Step::Kind kind;
    int amount;
    Whom whom;
    Condition condition;
    int next;
    /// Where each die face, each option, or then and else lead.
    std::vector<int> jumps;
    /// What each option of a choice costs.
    std::vector<int> prices;
  };

  explicit Script(const std::vector<Card>& cards);

  int first_line(CardId card) const { return first_lines_[static_cast<std::size_t>(card)]; }
  const Line& operator[](int line) const { return lines_[static_cast<std::size_t>(line)]; }

 private:
  /// Adds the lines of `effect`, which go on to `next`, and returns the first.
  int add(const Effect& effect, int next);

  std::vector<Line> lines_;
  std::vector<int> first_lines_;
};

}  // namespace hustings::alberta
