#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"
#include "engine/core/statistics.hpp"

namespace hustings {
namespace {

TEST(Random, IsSplitMix64) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317ULL);
  EXPECT_EQ(random.next(), 3203168211198807973ULL);
}

TEST(Random, RollsEachFaceAboutEquallyOften) {
  Random random(1);
  std::array<int, Die::kSides> seen{};
  for (int roll = 0; roll < 60'000; ++roll) ++seen.at(static_cast<std::size_t>(random.roll().pips() - 1));
  for (const int count : seen) EXPECT_NEAR(count, 10'000, 300);
}

TEST(Statistics, GivesWilsonIntervals) {
  EXPECT_NEAR(estimate(20, 100).low, 0.1334, 1e-4);
  EXPECT_NEAR(estimate(20, 100).high, 0.2888, 1e-4);
  EXPECT_EQ(estimate(0, 10).low, 0);
  EXPECT_NEAR(estimate(0, 10).high, 0.2775, 1e-4);
  EXPECT_EQ(estimate(10, 10).high, 1);
}

TEST(Statistics, GivesAMeanWithItsMargin) {
  Average average;
  for (const int sample : {2, 4, 4, 4, 5, 5, 7, 9}) average.add(sample);
  EXPECT_EQ(average.mean(), 5);
  EXPECT_NEAR(average.margin(), 1.4816, 1e-4);
}

TEST(Parallel, RunsEveryTaskUpToTheFirstFailureAndRethrowsThat) {
  std::array<int, 40> done{};
  try {
    parallel_for(done.size(), {4}, [&](std::size_t task) {
      ++done.at(task);
      if (task >= 7) throw std::runtime_error(std::to_string(task));
    });
    FAIL();
  } catch (const std::runtime_error& failure) {
    EXPECT_STREQ(failure.what(), "7");
  }
  for (const int count : std::span(done).first(8)) EXPECT_EQ(count, 1);
  EXPECT_EQ(done.back(), 0);
}

}  // namespace
}  // namespace hustings
