#include "engine/learning/thresholds.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace hustings::learning {
namespace {

constexpr int kStepsOfFact = 20;
constexpr std::size_t kMostNames = 100;

std::vector<Test> tests_of_names(std::size_t fact, const std::vector<float>& values) {
  std::map<float, std::size_t> counts;
  for (const float value : values) ++counts[value];
  std::vector<Test> tests;
  for (const auto& [name, count] : counts) {
    if (count < values.size()) tests.push_back({fact, name, name});
  }
  std::ranges::stable_sort(tests, std::greater(), [&](const Test& test) { return counts[test.least]; });
  tests.resize(std::min(tests.size(), kMostNames));
  return tests;
}

/// The least of 1, 5, 10, 50 and so on that spans the values in so many steps. Fractions start from 0.01.
double round_step(double span, bool are_whole, int most_steps) {
  constexpr double kSmallest = 0.01;
  for (double power = are_whole ? 1 : kSmallest;; power *= 10) {
    for (const double step : {power, 5 * power}) {
      if (span <= step * most_steps) return step;
    }
  }
}

/// `values` are in order. The rarest at each end are left out of their span.
std::vector<float> round_numbers(const std::vector<float>& values, int most_steps) {
  const std::size_t rare = values.size() / 200;
  const double low = values[rare];
  const double high = values[values.size() - 1 - rare];
  const bool are_whole = std::ranges::all_of(values, [](float value) { return value == std::floor(value); });
  const double step = round_step(high - low, are_whole, most_steps);
  std::vector<float> numbers;
  for (int place = 0; place <= most_steps + 1; ++place) {
    const double number = (std::floor(low / step) + place) * step;
    if (number < high + step) numbers.push_back(static_cast<float>(number));
  }
  return numbers;
}

}  // namespace

std::vector<Test> round_tests(std::size_t fact, Scale scale, std::vector<float> values, int most_steps) {
  const std::size_t all = values.size();
  std::erase_if(values, [](float value) { return !std::isfinite(value); });
  if (values.empty()) return {};
  if (scale == Scale::name) return tests_of_names(fact, values);
  std::ranges::sort(values);

  // By how many values pass. Of bounds that split them alike, the tightest is kept.
  std::map<std::size_t, Test> lower;
  std::map<std::size_t, Test> upper;
  for (const float number : round_numbers(values, most_steps)) {
    lower[static_cast<std::size_t>(values.end() - std::ranges::lower_bound(values, number))] = {fact, number};
    upper.try_emplace(static_cast<std::size_t>(std::ranges::upper_bound(values, number) - values.begin()),
                      Test{fact, -kNoBound, number});
  }
  std::vector<Test> tests;
  for (const auto* bounds : {&lower, &upper}) {
    for (const auto& [passing, test] : *bounds) {
      if (passing > 0 && passing < all) tests.push_back(test);
    }
  }
  return tests;
}

Bins::Bins(std::size_t fact, Scale scale, const std::vector<float>& values) {
  const std::vector<Test> tests = round_tests(fact, scale, values, kStepsOfFact);
  const auto just_above = [](float bound) { return std::nextafter(bound, kNoBound); };
  std::vector<float> starts;  // Of each bin but the first, and the last, which is for blanks.
  for (const Test& test : tests) {
    if (test.least > -kNoBound) starts.push_back(test.least);
    if (test.most < kNoBound) starts.push_back(just_above(test.most));
  }
  std::ranges::sort(starts);
  starts.erase(std::ranges::unique(starts).begin(), starts.end());
  const auto bin_of = [&](float value) {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts, value) - starts.begin());
  };
  count = starts.size() + 2;
  of_case.reserve(values.size());
  for (const float value : values)
    of_case.push_back(static_cast<std::uint8_t>(std::isnan(value) ? count - 1 : bin_of(value)));
  for (const Test& test : tests) runs.push_back({test, bin_of(test.least), bin_of(test.most) + 1});
}

}  // namespace hustings::learning
