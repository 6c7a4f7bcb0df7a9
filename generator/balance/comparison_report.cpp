#include "generator/balance/comparison_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "generator/rules/figures.hpp"
#include "generator/rules/simulation_report.hpp"

namespace hustings {
namespace {

/// One thing that is measured, in each variant that has it.
struct Series {
  struct Point {
    Difference level;  ///< The figure itself, with its margin.
    Difference moved;
  };

  std::string id;
  Value name;
  std::vector<std::optional<Point>> points{};
};

struct Section {
  enum class Unit : std::uint8_t { share, points, rounds };

  std::string id;
  std::string heading;
  Unit unit = Unit::share;
  std::vector<Series> series{};
};

std::vector<Series> of_players(const Comparison& comparison, bool counts_wins) {
  const Simulation& base = comparison.variants().front().simulation;
  std::vector<Series> all;
  for (std::size_t player = 0; player < base.players.size(); ++player) {
    Series& series =
        all.emplace_back(Series{base.players[player], base.names.empty() ? Value() : base.names[player]});
    for (const ComparedVariant& variant : comparison.variants()) {
      std::optional<Series::Point>& point = series.points.emplace_back();
      if (player >= variant.first.size()) continue;
      const Tally& tally = variant.simulation.tally;
      const Estimate own =
          estimate((counts_wins ? tally.wins : tally.first)[static_cast<Player>(player)], tally.games);
      point = {{own.share, (own.high - own.low) / 2}, (counts_wins ? variant.wins : variant.first)[player]};
    }
  }
  return all;
}

std::vector<Series> of_cards(const Comparison& comparison) {
  std::vector<Series> all;
  for (const std::string& id : comparison.cards_of_note()) {
    const Simulation::Factor* base = card_in(comparison.variants().front().simulation, id);
    if (base == nullptr) continue;
    Series& series = all.emplace_back(Series{id, base->name});
    for (const ComparedVariant& variant : comparison.variants()) {
      std::optional<Series::Point>& point = series.points.emplace_back();
      if (const Simulation::Factor* card = card_in(variant.simulation, id))
        point = {card->effect.first, change_between(base->effect.first, card->effect.first)};
    }
  }
  return all;
}

std::vector<Section> sections_of(const Comparison& comparison) {
  using Unit = Section::Unit;
  Series length{comparison.variants().front().simulation.counts_steps ? "steps" : "rounds", {}};
  for (const ComparedVariant& variant : comparison.variants()) {
    const Average rounds = variant.simulation.tally.rounds();
    length.points.emplace_back(Series::Point{{rounds.mean(), rounds.margin()}, variant.rounds});
  }
  std::vector<Section> sections{
      {"cards", "A card's points of first place", Unit::points, of_cards(comparison)},
      {"first", "First", Unit::share, of_players(comparison, false)},
      {"wins", "Wins", Unit::share,
       comparison.are_wins_first_places() ? std::vector<Series>() : of_players(comparison, true)},
      {"length", "Length", Unit::rounds, {length}}};
  std::erase_if(sections, [](const Section& section) { return section.series.empty(); });
  return sections;
}

std::string label_of(const ComparedVariant& variant) {
  return fmt::format("{}", fmt::join(variant.variation.values, ", "));
}

std::string keys_of(const Comparison& comparison) {
  Names keys;
  for (const std::string& setting : comparison.variants().front().variation.settings)
    keys.push_back(setting.substr(0, setting.find('=')));
  return fmt::format("{}", fmt::join(keys, ", "));
}

/// The figure, and but for the first variant its change.
Names cells_of(const std::optional<Series::Point>& point, Section::Unit unit, bool is_first) {
  if (!point) return Names(is_first ? 1 : 2);
  const auto& [level, moved] = *point;
  const auto shown = [&](double figure) {
    return to_a_tenth(unit == Section::Unit::rounds ? figure / 100 : figure) + 0.0;  // Never -0.
  };
  Names cells{unit == Section::Unit::points ? fmt::format("{:+.1f}", shown(level.change))
                                            : fmt::format("{:.1f}", shown(level.change))};
  if (unit == Section::Unit::share) cells.front() += "%";
  if (!is_first) {
    cells.push_back(fmt::format("{:+.1f} ±{:.1f}{}", shown(moved.change), shown(moved.margin),
                                std::abs(moved.change) > moved.margin ? "*" : " "));
  }
  return cells;
}

std::string table_of(const Comparison& comparison) {
  std::vector<Names> rows{{""}};
  for (const ComparedVariant& variant : comparison.variants()) {
    rows.front().push_back((rows.front().size() == 1 ? "" : "  ") + label_of(variant));
    if (rows.front().size() > 2) rows.front().emplace_back();
  }
  for (const Section& section : sections_of(comparison)) {
    rows.push_back({section.heading});
    for (const Series& series : section.series) {
      Names& row = rows.emplace_back(Names{"  " + series.id});
      for (std::size_t variant = 0; variant < series.points.size(); ++variant) {
        Names cells = cells_of(series.points[variant], section.unit, variant == 0);
        if (variant > 0) cells.front().insert(0, "  ");
        row.insert(row.end(), cells.begin(), cells.end());
      }
    }
  }
  return text_table(rows);
}

Value differences_of(const ComparedVariant& variant, const Simulation& base) {
  Record first;
  Record wins;
  for (std::size_t player = 0; player < variant.first.size(); ++player) {
    first.emplace_back(base.players[player], as_json(variant.first[player]));
    wins.emplace_back(base.players[player], as_json(variant.wins[player]));
  }
  Record cards;
  for (const Simulation::Factor& card : base.cards) {
    const Simulation::Factor* own = card_in(variant.simulation, card.id);
    if (own == nullptr || card.effect.cases == 0) continue;
    cards.emplace_back(card.id,
                       Record{{"first", as_json(change_between(card.effect.first, own->effect.first))},
                              {"wins", as_json(change_between(card.effect.wins, own->effect.wins))}});
  }
  return Record{{"first", first}, {"wins", wins}, {"rounds", as_json(variant.rounds)}, {"cards", cards}};
}

/// `lowest` and `highest` bound the figures, and `reach` their changes.
Value printed_section(const Section& section, const Comparison& comparison) {
  const double scale = section.unit == Section::Unit::rounds ? 0.01 : 1;  // `printed` takes shares.
  const auto scaled = [&](const Difference& figure) {
    return Difference{scale * figure.change, scale * figure.margin};
  };
  double lowest = 0;
  double highest = 0;
  double reach = 0;
  List all;
  for (const Series& series : section.series) {
    List rows;
    for (std::size_t variant = 0; variant < series.points.size(); ++variant) {
      const std::optional<Series::Point>& point = series.points[variant];
      if (!point) continue;
      const Difference level = scaled(point->level);
      const Difference moved = variant == 0 ? Difference() : scaled(point->moved);
      lowest = std::min(lowest, section.unit == Section::Unit::points ? level.change - level.margin : 0);
      highest = std::max(highest, level.change + level.margin);
      reach = std::max(reach, std::abs(moved.change) + moved.margin);
      rows.emplace_back(Record{{"label", label_of(comparison.variants()[variant])},
                               {"level", printed(level)},
                               {"moved", variant == 0 ? Value() : printed(moved)}});
    }
    all.emplace_back(Record{{"id", series.id}, {"name", series.name}, {"rows", rows}});
  }
  return Record{{"id", section.id},
                {"series", all},
                {"lowest", to_a_tenth(lowest)},
                {"highest", to_a_tenth(highest)},
                {"reach", to_a_tenth(reach)}};
}

}  // namespace

Report report_comparison(const Comparison& comparison, const SimulationRequest& request) {
  const ComparedVariant& base = comparison.variants().front();
  const auto seed = static_cast<std::int64_t>(request.run.seed);
  List variants;
  for (const ComparedVariant& variant : comparison.variants()) {
    const Names& settings = variant.variation.settings;
    Record result = report_simulation(variant.simulation, request).json;
    result.insert(result.begin(), {"set", List(settings.begin(), settings.end())});
    result.emplace_back("difference", &variant == &base ? Value() : differences_of(variant, base.simulation));
    variants.emplace_back(std::move(result));
  }
  return {fmt::format("{} games for each value of {}, on the same luck from seed {}\n\n{}\n"
                      "Each change is from the first column, with its 95% interval. A * marks one that "
                      "leaves out zero.\n",
                      request.run.games, keys_of(comparison), seed, table_of(comparison)),
          {{"games", request.run.games}, {"seed", seed}, {"variants", variants}}};
}

Value comparison_values(const Comparison& comparison, const SimulationRequest& request) {
  List sections;
  for (const Section& section : sections_of(comparison))
    sections.push_back(printed_section(section, comparison));
  return Record{{"games", request.run.games},
                {"seed", std::to_string(request.run.seed)},
                {"keys", keys_of(comparison)},
                {"base", label_of(comparison.variants().front())},
                {"sections", sections}};
}

}  // namespace hustings
