// The bonus ties the two rolls together, so a position has a sequel for each pair of totals: some 2,600 with
// ten dice each. Running sums over B's totals below and above A's bring that down to a few passes for each of
// A's totals, and each pass runs along a whole row of B's counts, which the compiler can vectorize.

#include "engine/superdelegate/forecast.hpp"

#include <algorithm>
#include <numeric>

#include "engine/core/die.hpp"
#include "engine/superdelegate/dice_totals.hpp"

namespace hustings::superdelegate {
namespace {

constexpr std::size_t kSides = Die::kSides;

std::size_t as_size(int count) { return static_cast<std::size_t>(count); }

// Wider vectors change no result, since each sum keeps its order and nothing is fused.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define HUSTINGS_WIDE_LOOP [[gnu::target_clones("avx2", "default")]]
#else
#define HUSTINGS_WIDE_LOOP
#endif

HUSTINGS_WIDE_LOOP void add_scaled(double* sums, double weight, const double* terms, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) sums[i] += weight * terms[i];
}

HUSTINGS_WIDE_LOOP void add_products(double* sums, const double* left, const double* right,
                                     std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) sums[i] += left[i] * right[i];
}

}  // namespace

double Odds::expected_primaries() const {
  double mean = 0;
  for (std::size_t length = 0; length < lengths.size(); ++length)
    mean += static_cast<double>(length) * lengths[length];
  return mean;
}

Forecast::Forecast(const Rules& rules, const Race& from, double negligible)
    : rules_(rules),
      negligible_(negligible),
      target_(as_size(rules.race.target)),
      highest_total_(as_size(rules.dice.max) * kSides),
      width_(target_ + highest_total_ + as_size(rules.race.bonus)),
      played_(from.played),
      total_chances_(chances_of_totals(as_size(rules.dice.max))),
      roll_chances_(highest_total_ + 1, std::vector<double>(target_)),
      tie_chances_(total_chances_.size(), std::vector<double>(target_)),
      rows_(width_),
      next_(width_) {
  const std::size_t a = as_size(from.delegates[Candidate::a]);
  const std::size_t b = as_size(from.delegates[Candidate::b]);
  odds_.lengths.push_back(0);
  if (from.has_ended(rules)) {
    record_ending(a, b, 1);
    running_ = false;
    return;
  }
  for (std::size_t delegates = 0; delegates < target_; ++delegates) {
    const std::vector<double>& own = total_chances_[dice_for(delegates)];
    for (std::size_t total = 0; total <= highest_total_; ++total)
      roll_chances_[total][delegates] = own[total];
    for (std::size_t dice = 1; dice < total_chances_.size(); ++dice) {
      tie_chances_[dice][delegates] =
          std::inner_product(own.begin(), own.end(), total_chances_[dice].begin(), 0.0);
    }
  }
  rows_[a] = {std::vector<double>(width_), b, b + 1};
  rows_[a].chances[b] = 1;
}

std::size_t Forecast::dice_for(std::size_t delegates) const {
  return as_size(rules_.dice_for(static_cast<int>(delegates)));
}

void Forecast::hold_primary() {
  for (std::size_t a = 0; a < target_; ++a) {
    if (rows_[a].first < rows_[a].end) advance_row(a, rows_[a]);
    rows_[a] = {};
  }
  rows_.swap(next_);
  ++played_;
  collect_endings();
}

void Forecast::advance_row(std::size_t a, Row& row) {
  const std::size_t dice = dice_for(a);
  const std::size_t count = row.end - row.first;
  const std::size_t bonus = as_size(rules_.race.bonus);
  const Reading tied = rules_.rulings[Ruling::tied_primary];
  double* const chances = &row.chances[row.first];
  if (tied == Reading::reroll) {
    for (std::size_t i = 0; i < count; ++i) chances[i] /= 1 - tie_chances_[dice][row.first + i];
  }
  // Where B lands, counted from the row's first, for the totals that have been added so far.
  std::vector<double> landings(count + highest_total_);
  const auto add_total = [&](std::size_t total) {
    add_products(&landings[total], chances, &roll_chances_[total][row.first], count);
  };
  const std::vector<double>& a_rolls = total_chances_[dice];

  for (std::size_t total = 2; total <= dice * kSides; ++total) {  // A wins the primary.
    add_total(total - 1);
    if (total >= dice)
      spread(a + total + bonus, row.first, a_rolls[total], landings.data(), count + total - 1);
  }
  std::ranges::fill(landings, 0);
  for (std::size_t total = highest_total_ - 1; total >= dice; --total) {  // B wins it.
    add_total(total + 1);
    if (total > dice * kSides) continue;
    spread(a + total, row.first + total + 1 + bonus, a_rolls[total], &landings[total + 1],
           landings.size() - total - 1);
  }
  for (std::size_t total = dice; tied == Reading::no_bonus && total <= dice * kSides; ++total) {
    std::fill_n(&landings[total], count, 0);
    add_total(total);
    spread(a + total, row.first + total, a_rolls[total], &landings[total], count);
  }
}

void Forecast::spread(std::size_t a, std::size_t b, double weight, const double* chances, std::size_t count) {
  Row& row = next_[a];
  if (row.chances.empty()) row = {std::vector<double>(width_), b, b};
  row.first = std::min(row.first, b);
  row.end = std::max(row.end, b + count);
  add_scaled(&row.chances[b], weight, chances, count);
}

void Forecast::collect_endings() {
  odds_.lengths.push_back(0);
  running_ = false;
  for (std::size_t a = 0; a < width_; ++a) {
    Row& row = rows_[a];
    const std::size_t goes_on_below = a >= target_ || played_ >= rules_.race.primaries ? 0 : target_;
    for (; row.end > std::max(row.first, goes_on_below); --row.end)
      record_ending(a, row.end - 1, row.chances[row.end - 1]);
    while (row.first < row.end && row.chances[row.first] <= negligible_) ++row.first;
    while (row.first < row.end && row.chances[row.end - 1] <= negligible_) --row.end;
    if (row.first == row.end) row = {};
    running_ = running_ || row.first < row.end;
  }
}

void Forecast::record_ending(std::size_t a, std::size_t b, double chance) {
  const auto leader = ahead({{static_cast<int>(a), static_cast<int>(b)}});
  if (leader) {
    odds_.wins[*leader] += chance;
  } else {
    odds_.tie += chance;
  }
  if (std::min(a, b) >= target_) odds_.both_pass += chance;
  odds_.lengths.back() += chance;
}

Odds odds_from(const Rules& rules, const Race& from) {
  Forecast forecast(rules, from);
  while (forecast.is_running()) forecast.hold_primary();
  return forecast.odds();
}

}  // namespace hustings::superdelegate
