#include "engine/core/decision_table.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace hustings {
namespace {

/// For each fact that the table asks about, one value from each stretch in which no test changes its mind.
std::map<std::size_t, std::set<int>> telling_values(const DecisionTable& table,
                                                    std::span<const Interval> ranges) {
  std::map<std::size_t, std::set<int>> values;
  for (const DecisionRow& row : table) {
    for (const FactTest& test : row.tests) {
      const Interval range = ranges[test.fact];
      for (const Interval passing : test.passing) {
        for (const int edge : {range.least, passing.least, passing.most + 1}) {
          if (range.has(edge)) values[test.fact].insert(edge);
        }
      }
    }
  }
  return values;
}

/// Counts up like an odometer, and says whether there was a next mix.
bool advance(const std::map<std::size_t, std::set<int>>& values, std::vector<int>& facts) {
  for (const auto& [fact, own] : values) {
    const auto next = own.upper_bound(facts[fact]);
    facts[fact] = next == own.end() ? *own.begin() : *next;
    if (next != own.end()) return true;
  }
  return false;
}

}  // namespace

bool FactTest::passes(std::span<const int> facts) const {
  return std::ranges::any_of(
      passing, [&](Interval interval) { return interval.has(std::min(facts[fact], kLargestFact)); });
}

bool DecisionRow::rolls() const { return std::ranges::count(answers, answers.front()) != Die::kSides; }

bool DecisionRow::passes(std::span<const int> facts) const {
  return std::ranges::all_of(tests, [&](const FactTest& test) { return test.passes(facts); });
}

bool DecisionRow::is_allowed(Answers legal) const {
  return std::ranges::all_of(answers, [&](int each) { return legal.has(each); });
}

std::optional<std::size_t> first_match(const DecisionTable& table, std::span<const int> facts,
                                       Answers legal) {
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (table[row].is_allowed(legal) && table[row].passes(facts)) return row;
  }
  return std::nullopt;
}

void Coverage::add(const DecisionTable& table, std::span<const Interval> ranges,
                   std::span<const Answers> offers) {
  reached.resize(table.size());
  const std::map<std::size_t, std::set<int>> values = telling_values(table, ranges);
  std::vector<int> facts(ranges.size());
  std::ranges::transform(ranges, facts.begin(), &Interval::least);
  do {
    for (const Answers legal : offers) {
      ++cases;
      if (const auto row = first_match(table, facts, legal)) {
        reached[*row] = true;
      } else if (!gap) {
        gap = {{}, legal};
        for (const auto& asked : values) gap->facts.emplace_back(asked.first, facts[asked.first]);
      }
    }
  } while (cases <= kMaxCases && advance(values, facts));
}

}  // namespace hustings
