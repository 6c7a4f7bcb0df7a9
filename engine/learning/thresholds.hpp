// The tests that are worth trying on a fact.

#pragma once

#include "engine/learning/sheet.hpp"

namespace hustings::learning {

/// Tests with round numbers, each of which some of `values` pass and some fail. No two split them alike.
std::vector<Test> round_tests(std::size_t fact, Scale scale, std::vector<float> values, int most_steps);

/// A fact's values sorted into bins, so that each test passes a run of bins.
struct Bins {
  struct Run {
    Test test;
    std::size_t first = 0;
    std::size_t end = 0;
  };

  Bins(std::size_t fact, Scale scale, const std::vector<float>& values);

  std::size_t count = 0;
  std::vector<std::uint8_t> of_case;
  std::vector<Run> runs;
};

}  // namespace hustings::learning
