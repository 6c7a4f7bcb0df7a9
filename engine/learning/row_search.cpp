// A row that is put in at some place takes cases only from the rows below it. So the places are tried from
// the bottom up, with sums that grow by one row's cases at a time.

#include "engine/learning/row_search.hpp"

#include <algorithm>
#include <cmath>

namespace hustings::learning {
namespace {

bool passes(const Row& row, std::span<const float> facts) {
  return std::ranges::all_of(row.tests, [&](const Test& test) { return test.passes(facts); });
}

/// Item i is the sum of the first i bins.
std::vector<Gain> running_sums(std::span<const Gain> bins) {
  std::vector<Gain> sums(bins.size() + 1);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    sums[bin + 1] = sums[bin];
    sums[bin + 1] += bins[bin];
  }
  return sums;
}

}  // namespace

RowSearch::RowSearch(const TableShape& shape, const Cases& cases, double price)
    : shape_(shape), cases_(cases), price_(price) {
  std::vector<float> values(cases.size());
  for (std::size_t fact = 0; fact < shape.facts.size(); ++fact) {
    for (std::size_t index = 0; index < cases.size(); ++index) values[index] = cases.facts(index)[fact];
    Bins bins(fact, shape.facts[fact], values);
    if (!bins.runs.empty()) bins_.push_back(std::move(bins));
  }
}

void RowSearch::start_from(const Table& table) {
  cases_by_row_.assign(table.size() + 1, {});
  gains_.assign(cases_.size(), 0);
  for (std::uint32_t index = 0; index < cases_.size(); ++index) {
    const auto row = std::ranges::find_if(table, [&](const Row& each) {
      return cases_.gain(index, each.answer) && passes(each, cases_.facts(index));
    });
    cases_by_row_[static_cast<std::size_t>(row - table.begin())].push_back(index);
    if (row != table.end()) gains_[index] = cases_.gain(index, row->answer).value_or(0);
  }
}

template <class See>
void RowSearch::each_change(std::size_t row, std::size_t answer, See see) const {
  for (const std::uint32_t index : cases_by_row_[row]) {
    const std::optional<float> gain = cases_.gain(index, answer);
    if (gain && *gain != gains_[index]) see(index, *gain - gains_[index]);
  }
}

/// The more rows there are like it, the more luck the best of them has had.
double RowSearch::merit_of(const Gain& gain, std::size_t answer, std::size_t tests) const {
  const double looks = static_cast<double>(tests) + 0.5 * shape_.efforts[answer];
  const double standard_errors = 2 + 0.5 * looks;
  return gain.sum - standard_errors * std::sqrt(std::max(gain.squares, 0.0)) - price_ * (1 + 0.5 * looks);
}

void RowSearch::consider(Insertion& best, std::size_t answer, std::size_t place, const Gain& gain,
                         std::initializer_list<Test> tests) const {
  if (gain.sum <= best.merit) return;
  const double merit = merit_of(gain, answer, tests.size());
  if (merit > best.merit) best = {{tests, answer}, place, gain, merit};
}

Insertion RowSearch::judge(const Row& row, std::size_t place) const {
  Gain gain;
  for (std::size_t below = place; below < cases_by_row_.size(); ++below) {
    each_change(below, row.answer, [&](std::size_t index, float change) {
      if (passes(row, cases_.facts(index))) gain.add(change);
    });
  }
  return {row, place, gain, merit_of(gain, row.answer, row.tests.size())};
}

Insertion RowSearch::best_plain_row(std::span<const std::size_t> answers) const {
  Insertion best;
  for (const std::size_t answer : answers) {
    Gain gain;
    for (std::size_t place = cases_by_row_.size(); place-- > 0;) {
      each_change(place, answer, [&](std::size_t /*index*/, float change) { gain.add(change); });
      const double merit = gain.sum - price_ * shape_.efforts[answer];
      if (merit > best.merit) best = {{{}, answer}, place, gain, merit};
    }
  }
  return best;
}

Insertion RowSearch::best_with_one_test(std::size_t answer) const {
  Insertion best{{{}, answer}};
  Gain all;
  std::vector<std::vector<Gain>> by_fact;
  by_fact.reserve(bins_.size());
  for (const Bins& bins : bins_) by_fact.emplace_back(bins.count);
  for (std::size_t place = cases_by_row_.size(); place-- > 0;) {
    each_change(place, answer, [&](std::size_t index, float change) {
      all.add(change);
      for (std::size_t fact = 0; fact < bins_.size(); ++fact)
        by_fact[fact][bins_[fact].of_case[index]].add(change);
    });
    if (all.squares == 0) continue;
    consider(best, answer, place, all, {});
    for (std::size_t fact = 0; fact < bins_.size(); ++fact) {
      const std::vector<Gain> sums = running_sums(by_fact[fact]);
      for (const Bins::Run& run : bins_[fact].runs)
        consider(best, answer, place, sums[run.end] - sums[run.first], {run.test});
    }
  }
  return best;
}

void RowSearch::try_two_tests(std::size_t answer, const Bins& one, const Bins& other, Insertion& best) const {
  std::vector<Gain> grid(one.count * other.count);
  for (std::size_t place = cases_by_row_.size(); place-- > 0;) {
    bool has_changed = false;
    each_change(place, answer, [&](std::size_t index, float change) {
      grid[one.of_case[index] * other.count + other.of_case[index]].add(change);
      has_changed = true;
    });
    if (!has_changed) continue;
    for (const Bins::Run& first : one.runs) {
      std::vector<Gain> passing(other.count);
      for (std::size_t line = first.first; line < first.end; ++line) {
        for (std::size_t bin = 0; bin < other.count; ++bin) passing[bin] += grid[line * other.count + bin];
      }
      const std::vector<Gain> sums = running_sums(passing);
      for (const Bins::Run& second : other.runs)
        consider(best, answer, place, sums[second.end] - sums[second.first], {first.test, second.test});
    }
  }
}

Insertion RowSearch::best_row() const {
  constexpr std::size_t kAnswersForPairs = 4;
  std::vector<Insertion> by_answer;
  by_answer.reserve(shape_.efforts.size());
  for (std::size_t answer = 0; answer < shape_.efforts.size(); ++answer)
    by_answer.push_back(best_with_one_test(answer));
  std::ranges::stable_sort(by_answer, std::greater(), &Insertion::merit);
  by_answer.resize(std::min(by_answer.size(), kAnswersForPairs));

  Insertion best = by_answer.front();
  for (const Insertion& promising : by_answer) {
    for (auto one = bins_.begin(); one != bins_.end(); ++one) {
      for (auto other = one + 1; other != bins_.end(); ++other)
        try_two_tests(promising.row.answer, *one, *other, best);
    }
  }
  return best;
}

}  // namespace hustings::learning
