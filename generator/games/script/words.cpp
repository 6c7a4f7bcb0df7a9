#include "generator/games/script/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generator/l10n/wording.hpp"

namespace hustings::script {
namespace {

constexpr std::string_view kPrefix = "text.";

int number_of(Player player) { return static_cast<int>(player) + 1; }

}  // namespace

Words::Words(const GameFiles& files) {
  for (const auto& [id, message] : files.catalogue.messages()) {
    if (id.starts_with(kPrefix) && !message->plain) messages_.emplace(id.substr(kPrefix.size()), message);
  }
  for (const auto& deck : files.decks) {
    for (const Value& each : deck->cards) cards_.emplace(each.member("id", {}).as_name({}), each);
  }
}

Value Words::find(const std::string& id, Record arguments) const {
  const auto message = messages_.find(id);
  return message == messages_.end() ? Value() : Phrase{message->second, std::move(arguments)};
}

Value Words::require(const std::string& id, Record arguments) const {
  if (messages_.contains(id)) return find(id, std::move(arguments));
  const std::optional<std::string> meant = nearest(id, ids_under(""));
  fail({}, fmt::format("the kit has no message '{}'", as_told(id)),
       meant ? suggest(id, {*meant}) : "add it to a file in the kit's text folder");
}

Names Words::ids_under(const std::string& key) const {
  const std::string prefix = key.empty() ? key : key + ".";
  Names ids;
  for (const auto& entry : messages_) {
    if (entry.first.starts_with(prefix)) ids.push_back(entry.first.substr(prefix.size()));
  }
  return ids;
}

Value Words::label(const std::string& group, const std::string& name) const {
  Value own = find(group + "." + name);
  if (!own.is_none()) return own;
  std::string spaced = as_told(name);
  std::ranges::replace_if(spaced, [](char c) { return c == '_' || c == '-'; }, ' ');
  return spaced;
}

Location Words::place_of_card(const std::string& id) const {
  const Value* printed = card(id);
  const Value* title = printed == nullptr ? nullptr : find_field(*printed->as<Record>(), "title");
  return title == nullptr ? Location() : origin_of(*title);
}

const Value* Words::card(const std::string& id) const {
  const auto found = cards_.find(id);
  return found == cards_.end() ? nullptr : &found->second;
}

Value Words::option(const std::string& id) const {
  Value name = find("options." + id);
  if (const Value* own = card(id); own != nullptr && name.is_none()) name = own->member("title", {});
  if (name.is_none()) return as_told(id);
  return Joined{.parts = {name}, .name = as_told(id)};
}

Value Words::value(const Datum& datum) const {
  if (const auto* text = std::get_if<std::string>(&datum)) return option(*text);
  if (const auto* flag = std::get_if<bool>(&datum)) return *flag;
  if (const std::optional<double> amount = amount_of(datum))
    return std::isfinite(*amount) ? Value(*amount) : text_of(datum);
  const auto* table = std::get_if<Table>(&datum);
  if (table == nullptr) return {};
  List list;
  Record record;
  for (const Entry& entry : *table) {
    list.push_back(value(entry.value));
    record.emplace_back(as_told(text_of(entry.key)), list.back());
  }
  return is_list(*table) ? Value(std::move(list)) : Value(std::move(record));
}

Value Words::saying(const Saying& saying) const {
  if (saying.id.empty()) return as_told(text_of(saying.values));
  const Value values = value(saying.values);
  return require(saying.id, values.as<Record>() == nullptr ? Record() : *values.as<Record>());
}

Value Words::move(const Move& move, bool is_hidden) const {
  const Record arguments{{"player", move.player ? Value(number_of(*move.player)) : Value()},
                         {"question", label("questions", move.question)},
                         {"option", option(move.option)}};
  if (move.kind == Request::Kind::roll) return require("told.roll", arguments);
  if (move.kind == Request::Kind::choice)
    return require(is_hidden ? "told.hidden-choice" : "told.choice", arguments);
  if (!move.player) return require("told.open-draw", arguments);
  return require(is_hidden ? "told.hidden-draw" : "told.draw", arguments);
}

Value Words::ending(const Ending& ending) const {
  List winners;
  for (const Player winner : ending.winners) winners.emplace_back(number_of(winner));
  Value result = require("told.result", {{"count", ending.winners.size()}, {"winners", winners}});
  if (ending.scores.empty()) return result;
  return Joined{
      {result, " ", require("told.scores", {{"scores", List(ending.scores.begin(), ending.scores.end())}})}};
}

std::string as_told(const std::string& text) {
  const bool is_sound = is_utf8(text);
  std::string told;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && byte != 0x7FU && (byte < 0x80U || is_sound);
    told += is_plain ? std::string(1, c) : fmt::format("\\x{:02x}", byte);
  }
  return told;
}

std::string notation_of(const Move& move) {
  if (move.kind == Request::Kind::choice) return as_told(move.question) + " " + as_told(move.option);
  return (move.kind == Request::Kind::roll ? "roll " : "draw ") + as_told(move.option);
}

void require_check_id(const std::string& id, const Location& where, const std::string& what) {
  constexpr std::size_t kLongest = 100;
  static const Names kTaken{"script-errors",
                            "legal-move",
                            "state-in-position",
                            "within-limits",
                            "game-ends",
                            "referee-tables",
                            "data-files",
                            "data-numbers",
                            "typed-numbers",
                            "rules-stated",
                            "fit",
                            "safe-zone",
                            "icons",
                            "links",
                            "translations",
                            "glossary",
                            "messages-said",
                            "explored",
                            "cards-seen",
                            "options-seen",
                            "lines-seen",
                            "rows-seen",
                            "rulings-seen",
                            "examples",
                            "card-outlier",
                            "seat-outlier",
                            "idle-option",
                            "balance",
                            "exceptions-seen"};
  if (std::ranges::count(kTaken, id) > 0)
    fail(where, fmt::format("'{}' is the id of one of Hustings' own checks", id), "give it another");
  if (id.empty() || id.size() > kLongest || id != as_told(id) || id.starts_with('.') ||
      id.find_first_of("/\\=") != std::string::npos)
    fail(where, fmt::format("'{}' cannot be the id of {}", as_told(id), what),
         "it names a file, so use letters, digits and hyphens");
}

}  // namespace hustings::script
