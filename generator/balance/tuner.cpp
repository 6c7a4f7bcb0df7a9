// One number is changed at a time. Short runs at the ends of each range show which numbers matter, and a
// search along the few best finds their values. Then each change is undone or made smaller if it can be.
// Every set of changes is played on the same luck, and the result again on a seed that chose nothing.

#include "generator/balance/tuner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "generator/balance/tuning_target.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMostChanges = 8;
constexpr int kMostAttempts = 3;
constexpr std::size_t kMostLineSearches = 3;
constexpr std::size_t kMostKeptFromScreening = 16;
constexpr int kMostTriesOnLine = 10;
constexpr std::int64_t kShorterScreening = 4;
constexpr std::int64_t kLongerConfirmation = 3;

/// A value for one number, and where that leads.
struct Step {
  std::size_t number = 0;
  double value = 0;
  double distance = 0;
  double size = 0;

  bool operator<(const Step& other) const {
    return std::pair(distance, size) < std::pair(other.distance, other.size);
  }
};

class Tuner {
 public:
  explicit Tuner(const TuneRequest& request)
      : request_(request), numbers_(request.numbers), run_(request.run) {}

  Tuning run() {
    request_.progress("measuring the kit as it is");
    confirm(run_.seed);
    result_.before = result_.after;
    for (int attempt = 1; attempt <= kMostAttempts && !result_.is_within_bounds(); ++attempt) {
      const Changes before = result_.changes;
      target_.watch(result_.after);
      measured_.clear();
      while (distance_now() > 0 && take_step()) {
      }
      const bool is_on_target = distance_now() == 0;
      shrink_changes();
      if (result_.changes == before && !is_on_target) break;
      request_.progress("confirming on a fresh seed");
      confirm(request_.run.seed + static_cast<std::uint64_t>(attempt));
      if (!is_on_target) break;
      run_.games *= 2;
    }
    return result_;
  }

 private:
  Deviations play(const Ruleset& ruleset, const Run& run) const {
    Deviations all;
    for (std::size_t trial = 0; trial < request_.bounds.trials.size(); ++trial)
      std::ranges::move(measure_deviations(ruleset, request_.bounds, trial, run), std::back_inserter(all));
    std::erase_if(all, [&](const Deviation& each) { return request_.bounds.excepts(each.id); });
    return all;
  }

  void confirm(std::uint64_t seed) {
    result_.confirmation = {kLongerConfirmation * run_.games, seed, run_.workers};
    result_.after = play(*request_.load(settings_for(result_.changes, numbers_)), result_.confirmation);
  }

  /// Nothing, if the kit cannot be read or played with them.
  const std::optional<Deviations>& measure(const Changes& changes, std::int64_t games) {
    const auto [entry, is_new] = measured_.try_emplace({changes, games});
    std::optional<Deviations>& seen = entry->second;
    if (!is_new) return seen;
    ++result_.tries;
    const Names settings = settings_for(changes, numbers_);
    Diagnostics().attempt([&] { seen = play(*request_.load(settings), {games, run_.seed, run_.workers}); });
    return seen;
  }

  double distance_of(const Changes& changes) {
    const std::optional<Deviations>& seen = measure(changes, run_.games);
    return seen ? target_.distance(*seen) : std::numeric_limits<double>::infinity();
  }
  double distance_now() { return distance_of(result_.changes); }

  double value_now(std::size_t number) const {
    return result_.changes.contains(number) ? result_.changes.at(number) : numbers_[number].now;
  }

  Changes with(std::size_t number, double value) const {
    Changes changes = result_.changes;
    changes[number] = value;
    if (value == numbers_[number].now) changes.erase(number);
    return changes;
  }

  /// One number's measurements, by its value.
  using Line = std::map<double, Deviations>;

  bool add_to_line(Line& line, std::size_t number, double value, std::int64_t games) {
    request_.progress(fmt::format("change {}: trying {}",
                                  result_.changes.size() + (result_.changes.contains(number) ? 0 : 1),
                                  numbers_[number].setting(value)));
    const std::optional<Deviations>& seen = measure(with(number, value), games);
    if (seen) line[value] = *seen;
    return seen.has_value();
  }

  /// At its value now, and as near to each end of its range as the kit allows.
  Line line_to_ends(std::size_t number, std::int64_t games) {
    const std::vector<double>& values = numbers_[number].values;
    const auto here = std::ranges::find(values, value_now(number)) - values.begin();
    Line line;
    add_to_line(line, number, value_now(number), games);
    for (std::ptrdiff_t away : {-here, std::ssize(values) - 1 - here}) {
      while (away != 0 && !add_to_line(line, number, values[static_cast<std::size_t>(here + away)], games))
        away /= 2;
    }
    return line;
  }

  Step best_guess(std::size_t number, const Line& line, const std::set<double>& refused = {}) const {
    Step best{number, value_now(number), std::numeric_limits<double>::infinity()};
    for (const double value : numbers_[number].values) {
      if (line.empty() || value < line.begin()->first || value > line.rbegin()->first ||
          refused.contains(value))
        continue;
      best = std::min(
          best, {number, value, target_.distance_at(value, line), numbers_[number].size_of_change(value)});
    }
    return best;
  }

  /// Measures the best guess until it is one that has been measured, as has the next smaller change.
  Step search_line(std::size_t number) {
    const FreeNumber& own = numbers_[number];
    Line line = line_to_ends(number, run_.games);
    std::set<double> refused;
    for (int tries = 0; tries < kMostTriesOnLine; ++tries) {
      double value = best_guess(number, line, refused).value;
      if (line.contains(value) && value != own.now)
        value = *(std::ranges::find(own.values, value) + (value < own.now ? 1 : -1));
      if (line.contains(value) || refused.contains(value)) break;
      if (!add_to_line(line, number, value, run_.games)) refused.insert(value);
    }
    Step best{number, value_now(number), std::numeric_limits<double>::infinity()};
    for (const auto& [value, seen] : line)
      best = std::min(best, {number, value, target_.distance(seen), own.size_of_change(value)});
    return best;
  }

  /// The most promising first.
  std::vector<std::size_t> screened(std::vector<std::size_t> candidates) {
    if (candidates.size() <= kMostLineSearches) return candidates;
    const std::int64_t games = std::max<std::int64_t>(run_.games / kShorterScreening, 1);
    std::map<std::size_t, Step> guesses;
    for (const std::size_t number : candidates)
      guesses[number] = best_guess(number, line_to_ends(number, games));
    std::ranges::stable_sort(
        candidates, [&](std::size_t one, std::size_t other) { return guesses[one] < guesses[other]; });
    return candidates;
  }

  std::optional<Step> best_step(std::span<const std::size_t> ranked) {
    std::optional<Step> best;
    for (const std::size_t number : ranked.first(std::min(ranked.size(), kMostLineSearches))) {
      if (result_.changes.size() == kMostChanges && !result_.changes.contains(number)) continue;
      const Step step = search_line(number);
      if (!best || step < *best) best = step;
    }
    return best;
  }

  /// A card's own numbers are the likeliest to mend it, and so are a party's.
  std::vector<std::size_t> numbers_named_after(const Deviation& deviation) const {
    std::vector<std::size_t> named;
    for (std::size_t number = 0; number < numbers_.size(); ++number) {
      const std::string path = "." + DataKey(scalar_node(numbers_[number].key)).path.text;
      const bool is_numbered_seat = deviation.kind == Deviation::Kind::seat && whole_number(deviation.id);
      if (!is_numbered_seat && path.find("." + deviation.id + ".") != std::string::npos)
        named.push_back(number);
    }
    return named;
  }

  /// Says whether some change did more good than noise could.
  bool take_step() {
    const std::optional<Deviations>& seen = measure(result_.changes, run_.games);
    if (!seen) return false;
    const Deviation worst =
        std::ranges::max(*seen, {}, [&](const Deviation& each) { return target_.distance({each}); });
    const double distance = distance_now();
    const auto gains = [&](const std::optional<Step>& step, double least) {
      return step && (step->distance == 0 || distance - step->distance > least);
    };
    std::optional<Step> step = best_step(screened(numbers_named_after(worst)));
    if (!gains(step, std::max(worst.error, target_.distance({worst}) / 3))) {
      if (promising_.empty()) {
        promising_.resize(numbers_.size());
        std::iota(promising_.begin(), promising_.end(), 0);
      }
      promising_ = screened(promising_);
      promising_.resize(std::min(promising_.size(), kMostKeptFromScreening));
      if (const std::optional<Step> other = best_step(promising_); other && (!step || *other < *step))
        step = other;
    }
    if (!gains(step, worst.error / 2)) return false;
    result_.changes = with(step->number, step->value);
    return true;
  }

  /// A later change may have made an earlier one needless, or larger than it need be.
  void shrink_changes() {
    if (result_.changes.size() < 2) return;
    for (const auto& [number, value] : Changes(result_.changes)) {
      if (distance_of(with(number, numbers_[number].now)) <= distance_now()) result_.changes.erase(number);
    }
    for (const auto& [number, value] : Changes(result_.changes))
      result_.changes = with(number, search_line(number).value);
  }

  const TuneRequest& request_;
  const std::vector<FreeNumber>& numbers_;
  Run run_;
  TuningTarget target_;
  Tuning result_;
  std::map<std::pair<Changes, std::int64_t>, std::optional<Deviations>>
      measured_;                        // By the number of games too.
  std::vector<std::size_t> promising_;  // The best when all the numbers were screened.
};

}  // namespace

Names settings_for(const Changes& changes, const std::vector<FreeNumber>& numbers) {
  Names settings;
  for (const auto& [number, value] : changes) settings.push_back(numbers[number].setting(value));
  return settings;
}

bool Tuning::is_within_bounds() const {
  return std::ranges::all_of(after, [](const Deviation& each) { return each.excess() <= 0; });
}

Tuning tune(const TuneRequest& request) { return Tuner(request).run(); }

}  // namespace hustings
