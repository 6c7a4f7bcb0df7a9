#include "generator/balance/learning_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/rules/figures.hpp"

namespace hustings {
namespace {

std::string table_of(const LearnedSheet& sheet) {
  const bool has_current = sheet.strengths.front().current_first.has_value();
  std::vector<Names> rows{{"Against", "Games", "", "Learned"}};
  if (has_current) rows.front().insert(rows.front().end(), {"The kit's sheet", "Gain, in points"});
  for (const Strength& each : sheet.strengths) {
    const std::string name = each.opponents == "referee" ? "the kit's sheet" : each.opponents;
    rows.push_back({name, with_commas(each.games), "first", in_words(each.first)});
    if (each.current_first)
      rows.back().insert(rows.back().end(), {in_words(*each.current_first), in_words(each.first_gained)});
    if (each.wins.share == each.first.share) {
      rows.back()[2] = "wins";
      continue;
    }
    rows.push_back({"", "", "wins", in_words(each.wins)});
    if (each.current_wins)
      rows.back().insert(rows.back().end(), {in_words(*each.current_wins), in_words(each.wins_gained)});
  }
  return text_table(rows);
}

Value as_json(const Strength& strength) {
  Value current;
  Value gained;
  if (strength.current_first && strength.current_wins) {
    current = Record{{"first", as_json(*strength.current_first)}, {"wins", as_json(*strength.current_wins)}};
    gained = Record{{"first", as_json(strength.first_gained)}, {"wins", as_json(strength.wins_gained)}};
  }
  return Record{{"games", strength.games},
                {"first", as_json(strength.first)},
                {"wins", as_json(strength.wins)},
                {"current", current},
                {"difference", gained}};
}

}  // namespace

std::optional<std::array<double, 2>> wins_against_best(const Ruleset& with_sheet, const Workers& workers) {
  if (with_sheet.scope().usual_player_counts.front() != 2) return std::nullopt;
  std::array<double, 2> wins{};
  for (std::size_t seat = 0; seat < wins.size(); ++seat) {
    const std::string player = std::to_string(seat + 1);
    try {
      const Report odds = with_sheet.odds({{}, 0, {"best", player + "=referee"}, 2, workers});
      wins.at(seat) = find_field(odds.json, "wins")->member(player, {}).as<Number>()->amount;
    } catch (const Error& refusal) {
      if (refusal.fault() != Fault::usage) throw;
      return std::nullopt;
    }
  }
  return wins;
}

Report report_learning(const LearnedSheet& sheet, const std::optional<std::array<double, 2>>& against_best,
                       const std::string& file) {
  std::string text = fmt::format("{}: {} row{}", file, sheet.rows, sheet.rows == 1 ? "" : "s");
  if (sheet.current_rows > 0) text += fmt::format(", where the kit's sheet has {}", sheet.current_rows);
  text += fmt::format(
      "\n\nOne bot in each seat in turn, with {} players, in games that it did not learn from (seed {}, "
      "95% intervals)\n\n{}",
      fmt::join(sheet.player_counts, " or "), sheet.test_seed, table_of(sheet));
  Value exact;
  if (against_best) {
    const auto [first, second] = *against_best;
    text += fmt::format(
        "\nAgainst perfect play it wins exactly {:.2f}%: {:.2f}% as player 1, and {:.2f}% as player 2.\n",
        50 * (first + second), 100 * first, 100 * second);
    exact = Record{{"mean", (first + second) / 2}, {"1", first}, {"2", second}};
  }
  Record against;
  for (const Strength& each : sheet.strengths) against.emplace_back(each.opponents, as_json(each));
  return {text,
          {{"file", file},
           {"rows", static_cast<int>(sheet.rows)},
           {"current_rows", static_cast<int>(sheet.current_rows)},
           {"players", List(sheet.player_counts.begin(), sheet.player_counts.end())},
           {"seed", static_cast<std::int64_t>(sheet.test_seed)},
           {"against", against},
           {"wins_against_best", exact}}};
}

}  // namespace hustings
