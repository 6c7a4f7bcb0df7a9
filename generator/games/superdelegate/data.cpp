#include "generator/games/superdelegate/data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "generator/rules/rule_sheet.hpp"

namespace hustings::superdelegate {
namespace {

constexpr int kMostDice = 40;

/// A kit with templates of its own may have more shapes and colours.
std::optional<Diagnostic> lack_of_shapes(const GameFiles& files, const Node& given, int players) {
  constexpr int kBundledShapes = 6;
  if (players <= kBundledShapes || !files.folder.list("templates", ".yaml").empty()) return std::nullopt;
  return Diagnostic{fmt::format("the printed pieces have shapes and colours for {} players, not {}",
                                kBundledShapes, players),
                    given.where,
                    fmt::format("print a second kit for the others, or add the colours player-{0} and the "
                                "pictures shape-{0} and shape-outline-{0} to the kit's own templates",
                                kBundledShapes + 1)};
}

void read_rules(const GameFiles& files, Data& data) {
  Rules& r = data.rules;
  RuleSheet sheet(files, {"players", "race", "dice", "points", "stakes", "supply"}, data.texts);
  const std::size_t errors_before = files.diagnostics.errors();
  sheet.section("players", {{"min", r.players.min, 1, kMaxPlayers}});
  sheet.section("race",
                {{"target", r.race.target, 1, kMaxTarget},
                 {"primaries", r.race.primaries, 1, kMaxPrimaries},
                 {"bonus", r.race.bonus, 0, kMostPoints}},
                {}, [&](const Fields& fields, Record&) { data.primaries_where = fields["primaries"].where; });
  sheet.section("dice", {{"min", r.dice.min, 1, kMostDice}, {"max", r.dice.max, 1, kMostDice}});
  sheet.section("points", {{"nominee", r.points.nominee, 0, kMostPoints},
                           {"runner_up", r.points.runner_up, 0, kMostPoints},
                           {"last_turn", r.points.last_turn, 0, kMostPoints}});
  r.stakes.is_on = sheet.variant("stakes", {{"each", r.stakes.each, 1, kMaxPrimaries},
                                            {"win", r.stakes.win, 0, kMostPoints},
                                            {"upset", r.stakes.upset, 0, kMostPoints},
                                            {"loss", r.stakes.loss, 0, kMostPoints}});
  sheet.section("supply", {{"players", data.printed_players, 1, kMaxPlayers}}, {"extra_rows"},
                [&](const Fields& fields, Record& values) {
                  data.too_many_players = lack_of_shapes(files, fields["players"], data.printed_players);
                  data.extra_rows = fields["extra_rows"].as_int(0, kMaxPrimaries);
                  data.extra_rows_where = fields["extra_rows"].where;
                  values.emplace_back("extra_rows", data.extra_rows);
                });
  if (files.diagnostics.errors() == errors_before) {
    sheet.require(r.dice.min <= r.dice.max, {"dice.min", "dice.max"}, "dice.min is above dice.max");
    sheet.expect(r.players.min <= data.printed_players, {"players.min", "supply.players"},
                 "the kit is printed for fewer players than the game needs");
    sheet.expect(r.points.nominee >= r.points.runner_up, {"points.nominee", "points.runner_up"},
                 "a star on the runner-up is worth more than one on the nominee");
  }
  sheet.rulings<Reading>(kRulings.items, r.rulings.items);
  data.values = sheet.take_values();
  data.rulings_where = sheet.file()["rulings"].key_where;
}

Value read_date(const Node& node) {
  const std::string& text = node.as_text();
  const auto refuse = [&] {
    fail(node.where, fmt::format("'{}' is not a date", text), "write it as 2008-01-03");
  };
  if (text.size() != 10 || text[4] != '-' || text[7] != '-' ||
      std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; }) != 8)
    refuse();
  const auto field = [&](std::size_t at) { return static_cast<unsigned>(std::stoi(text.substr(at, 2))); };
  const std::chrono::year_month_day date{std::chrono::year(std::stoi(text)), std::chrono::month(field(5)),
                                         std::chrono::day(field(8))};
  if (!date.ok()) refuse();
  return Number{static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()),
                Number::Unit::day};
}

void read_calendar(const GameFiles& files, Data& data) {
  const Node file = files.read("calendar");
  Names ids;
  for (const Node& node : file.as_list()) {
    files.diagnostics.attempt([&] {
      const Fields fields(node, {"id", "name", "date"}, files.diagnostics);
      const std::string& id = fields["id"].as_new_id(ids, "primaries");
      data.calendar.emplace_back(
          Record{{"id", id},
                 {"number", static_cast<int>(ids.size())},
                 {"name", files.catalogue.add("calendar." + id + ".name", fields["name"])},
                 {"date", read_date(fields["date"])}});
    });
  }
}

}  // namespace

Value Data::letter_of(Candidate candidate) const {
  const Value& letter = catalogue_texts.member("candidate-letters", {}).member(id_of(candidate), {});
  return Joined{.parts = {letter}, .name = id_of(candidate)};
}

Data read_data(const GameFiles& files) {
  Data data;
  files.diagnostics.attempt([&] { read_rules(files, data); });
  files.diagnostics.attempt([&] { read_calendar(files, data); });
  files.diagnostics.stop_on_error();
  data.catalogue_texts = files.catalogue.texts();
  return data;
}

PerCandidate<int> read_pair(const Node& list, int most) {
  if (list.as_list().size() != 2) fail(list.where, "expected two numbers: A's and B's");
  return {{list.items[0].as_int(0, most), list.items[1].as_int(0, most)}};
}

}  // namespace hustings::superdelegate
