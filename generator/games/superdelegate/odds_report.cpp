#include "generator/games/superdelegate/odds_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/superdelegate/forecast.hpp"
#include "generator/base/text.hpp"

namespace hustings::superdelegate {
namespace {

/// A length that is less likely than this would print as 0.0%, and gets no bar on the chart.
constexpr double kLeastCharted = 0.0005;

double to_tenths(double number) { return std::round(number * 10) / 10; }
Value in_percent(double chance) { return percent(to_tenths(100 * chance)); }

Odds exact_odds(const Rules& rules, const Race& from, const Location& where) {
  if (rules.rulings[Ruling::tied_primary] == Reading::none) {
    fail(where, "the rules as written do not say what follows a tied primary, so there are no odds",
         "it needs the ruling 'tied-primary'");
  }
  return odds_from(rules, from);
}

PerCandidate<int> position_in(const Names& counts) {
  PerCandidate<int> delegates;
  const auto read = [&](Candidate candidate) {
    const std::int64_t count = whole_number(counts[static_cast<std::size_t>(candidate)]).value_or(-1);
    delegates[candidate] = static_cast<int>(count);
    return count >= 0 && count <= kMaxDelegates;
  };
  if (!counts.empty() && (counts.size() != 2 || !read(Candidate::a) || !read(Candidate::b))) {
    fail_usage("--at takes the delegates of A and of B", "as in --at 15,17");
  }
  return delegates;
}

}  // namespace

Report report_odds(const OddsRequest& request, const Rules& rules) {
  if (!request.policies.empty() || request.players)
    fail_usage("--policy and --players do not apply to this game", "its race does not depend on the votes");
  const Race from{position_in(request.position), request.played};
  if (from.played > rules.race.primaries)
    fail_usage(
        fmt::format("--played is {}, and the race has {} primaries", from.played, rules.race.primaries));
  const Odds odds = exact_odds(rules, from, {});
  const int a = from.delegates[Candidate::a];
  const int b = from.delegates[Candidate::b];
  const auto line = [](std::string_view name, double chance) {
    return fmt::format("{:<22}{:>9.4f}%\n", name, 100 * chance);
  };
  return {fmt::format("From {} to {}, with {} of {} primaries played\n\n", a, b, from.played,
                      rules.race.primaries) +
              line("A is ahead at the end", odds.wins[Candidate::a]) +
              line("B is ahead at the end", odds.wins[Candidate::b]) + line("Tied finish", odds.tie) +
              line(fmt::format("Both reach {}", rules.race.target), odds.both_pass) +
              fmt::format("{:<22}{:>9.4f} on average\n", "Primaries to go", odds.expected_primaries()),
          {{"at", List{a, b}},
           {"played", from.played},
           {"a_wins", odds.wins[Candidate::a]},
           {"b_wins", odds.wins[Candidate::b]},
           {"tie", odds.tie},
           {"both_pass", odds.both_pass},
           {"expected_primaries", odds.expected_primaries()}}};
}

Record odds_values(const Rules& rules, const Race& from, const Location& where) {
  const Odds odds = exact_odds(rules, from, where);
  const auto likeliest = std::ranges::max_element(odds.lengths);
  List lengths;
  for (std::size_t length = 0; length < odds.lengths.size(); ++length) {
    const double chance = odds.lengths[length];
    if (chance < kLeastCharted) continue;
    lengths.emplace_back(Record{{"primaries", static_cast<int>(length)},
                                {"chance", in_percent(chance)},
                                {"height", chance / *likeliest}});
  }
  Record values{{"tie", in_percent(odds.tie)},
                {"both_pass", in_percent(odds.both_pass)},
                {"expected_primaries", to_tenths(odds.expected_primaries())},
                {"likeliest", static_cast<int>(likeliest - odds.lengths.begin())},
                {"lengths", lengths}};
  for (const Candidate candidate : kCandidates) {
    const int delegates = from.delegates[candidate];
    values.emplace_back(candidate == Candidate::a ? "a" : "b",
                        Record{{"delegates", delegates},
                               {"digit_sum", Rules::digit_sum(delegates)},
                               {"dice", rules.dice_for(delegates)},
                               {"wins", in_percent(odds.wins[candidate])}});
  }
  return values;
}

}  // namespace hustings::superdelegate
