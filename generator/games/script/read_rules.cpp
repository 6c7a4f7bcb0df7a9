// Reading a script's rules.yaml, whose numbers are whatever the designer names.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "generator/formats/setting.hpp"
#include "generator/games/script/data.hpp"

namespace hustings::script {
namespace {

/// Templates have these already.
bool is_taken(const std::string& name) {
  static const Names kTaken{"kit",      "text",     "decks",   "totals",     "numbers", "rulebook",
                            "section",  "examples", "referee", "part",       "paper",   "language",
                            "contents", "printing", "page",    "simulation", "rules"};
  return std::ranges::count(kTaken, name) > 0;
}

/// Any key is a good one here, so a slip in `--set` would make a number that nothing reads.
void refuse_new_keys(const Node& map) {
  Names known;
  for (const Node& item : map.items) {
    if (!is_from_setting(item.key_where)) known.push_back(item.key);
  }
  for (const Node& item : map.items) {
    if (map.is_map() && is_from_setting(item.key_where))
      fail(item.key_where, fmt::format("rules.yaml has no '{}' to set", item.key), suggest(item.key, known));
    if (!is_from_setting(item.where)) refuse_new_keys(item);
  }
}

/// Numbers in a list are not marked, since a board shows those and a rulebook seldom does.
Value value_of(const Node& node, const std::string& path, RuleTexts* texts) {
  if (node.is_list()) {
    List list;
    for (const Node& item : node.items) list.push_back(value_of(item, path, nullptr));
    return list;
  }
  if (node.is_map()) {
    Record record;
    for (const Node& item : node.items)
      record.emplace_back(item.key, value_of(item, path + "." + item.key, texts));
    return record;
  }
  const Datum datum = datum_of(node);
  if (const auto* flag = std::get_if<bool>(&datum)) return *flag;
  if (!amount_of(datum)) return node.text;
  Number number{*amount_of(datum)};
  if (texts == nullptr || texts->numbers.size() == std::numeric_limits<std::uint16_t>::max()) return number;
  number.rule = static_cast<std::uint16_t>(texts->numbers.size() + 1);
  texts->numbers.push_back({path, number, node.where});
  return number;
}

PlayerCounts read_players(const Node& rules, Diagnostics& diagnostics) {
  const Node* players = rules.find("players");
  if (players == nullptr) fail(rules.where, "'players' is missing", "such as players: {min: 2, max: 4}");
  const Fields fields(*players, {"min", "max"}, diagnostics);
  const int least = fields["min"].as_int(1, kMaxPlayers);
  const int most = fields["max"].as_int(least, kMaxPlayers);
  return {least, most, std::clamp(2, least, most)};
}

/// The readings that there are, are those that the kit has words for.
void require_known_reading(const Node& ruling, const Words& words) {
  Names readings = words.ids_under("rulings." + ruling.key);
  std::erase(readings, "gap");
  if (readings.empty()) return;
  readings.emplace_back(kNoReading);
  if (std::ranges::count(readings, ruling.text) > 0) return;
  fail(
      ruling.where,
      fmt::format("the kit has words for other readings of '{}', and none for '{}'", ruling.key, ruling.text),
      nearest(ruling.text, readings) ? suggest(ruling.text, readings)
                                     : fmt::format("add the message rulings.{}.{}", ruling.key, ruling.text));
}

void read_rulings(const Node& rulings, Data& data, Program& program) {
  Record values;
  for (const Node& ruling : rulings.as_map()) {
    const std::string id = ruling.key_node().as_text();
    require_check_id(id, ruling.key_where, "a ruling");
    if (id.find('.') != std::string::npos)
      fail(ruling.key_where, "a ruling's id cannot hold a dot", "use hyphens");
    const std::string& reading = ruling.as_text();
    program.rulings.push_back({id, reading});
    const std::string message =
        reading == kNoReading ? "as-written" : fmt::format("rulings.{}.{}", id, reading);
    const auto needed = [&](const std::string& name) {
      return Value::deferred([&words = data.words, name] { return words.require(name); });
    };
    values.emplace_back(id, Record{{"id", id},
                                   {"value", reading},
                                   {"gap", needed("rulings." + id + ".gap")},
                                   {"text", needed(message)}});
    data.texts.rulings.push_back({id, "text." + message, ruling.where});
  }
  data.values.emplace_back("rulings", std::move(values));
}

}  // namespace

Datum datum_of(const Node& node) {
  if (node.is_list() || node.is_map()) {
    Table table;
    for (const Node& item : node.items) {
      const std::optional<std::int64_t> number =
          node.is_list() ? std::ssize(table) + 1 : whole_number(item.key);
      table.push_back({number ? Datum(*number) : Datum(item.key), datum_of(item)});
    }
    return table;
  }
  const std::string& text = node.as_text();
  if (node.quoted) return text;
  if (lower_case(text) == "true" || lower_case(text) == "false") return lower_case(text) == "true";
  if (!decimal_number(text)) return text;
  const double number = node.as_number();
  return number == std::floor(number) ? Datum(static_cast<std::int64_t>(number)) : Datum(number);
}

void read_rules(const GameFiles& files, Data& data, Program& program) {
  Diagnostics& diagnostics = files.diagnostics;
  diagnostics.attempt([&] { refuse_new_keys(files.rules); });
  diagnostics.attempt([&] { data.players = read_players(files.rules, diagnostics); });
  data.texts.are_open_ended = true;
  Record all;
  for (const Node& entry : files.rules.items) {
    diagnostics.attempt([&] {
      if (entry.key == "rulings") read_rulings(entry, data, program);
      for (const Node& ruling :
           entry.key == "rulings" && files.keep ? entry.as_map() : std::span<const Node>())
        require_known_reading(ruling, data.words);
      if (entry.key == "rulings" || entry.key == "ruleset") return;
      std::get<Table>(program.rules).push_back({entry.key, datum_of(entry)});
      const bool is_own_name = !is_taken(entry.key);
      all.emplace_back(entry.key, value_of(entry, (is_own_name ? "" : "rules.") + entry.key, &data.texts));
      if (is_own_name) {
        data.values.push_back(all.back());
      } else {
        diagnostics.note(entry.key_where,
                         fmt::format("{{{}}} means something else in texts and templates", entry.key),
                         fmt::format("write {{rules.{}}} there", entry.key));
      }
    });
  }
  data.values.emplace_back("rules", std::move(all));
}

}  // namespace hustings::script
