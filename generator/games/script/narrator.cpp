#include "generator/games/script/narrator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/script/redeal.hpp"
#include "generator/games/script/faults.hpp"

namespace hustings::script {
namespace {

/// A cell may have placeholders such as `{card.cost}`.
Value with_card(const Value& cell, const Value& card) {
  return cell.as<Phrase>() == nullptr ? cell : with_arguments(cell, {{"card", card}});
}

void append(Names& lines, const Names& more) { lines.insert(lines.end(), more.begin(), more.end()); }

}  // namespace

ScriptNarrator::ScriptNarrator(const Data& data, ScriptGame game, const Seating& seating)
    : data_(data),
      game_(std::move(game)),
      say_(seating.say),
      people_(
          Players::first(seating.players).where([&](Player player) { return !seating.bots.has(player); })) {}

/// One that cannot be worded does not stop a game. `check` gives its line.
Names ScriptNarrator::sayings_of(const State& state, Players hearers) const {
  Names lines;
  for (const Saying& saying : state.sayings) {
    if (saying.hearer && !hearers.has(*saying.hearer)) continue;
    try {
      lines.push_back(say_(data_.words.saying(saying)));
    } catch (const Error& error) {
      lines.push_back(fmt::format("[{} {}: {}]", as_told(saying.id), as_told(text_of(saying.values)),
                                  error.diagnostics().front().message));
    }
  }
  return lines;
}

std::string ScriptNarrator::tell(const State& before, Move move, const State& after) const {
  const Players all = Players::first(game_.players());
  Names sentences = before.answers.empty() ? sayings_of(before, all) : Names();
  sentences.push_back(say_(data_.words.move(move)));
  append(sentences, sayings_of(after, all));
  return fmt::format("{}", fmt::join(sentences, " "));
}

std::string ScriptNarrator::result(const State& state) const {
  return say_(data_.words.ending(game_.machine(state).ending()));
}

std::optional<Diagnostic> ScriptNarrator::cause(const ScriptGame& game, const State& state) const {
  if (!state.fault) return std::nullopt;
  ScriptFault fault = game.located_fault(state);
  if (state.is_at_gap) fault.message = fmt::format("the rules need the ruling '{}' here", fault.id);
  return diagnostic_of(fault, data_);
}

std::string ScriptNarrator::table(const State& view, Players /*bots*/, const Say& say) const {
  const bool is_hidden_from_player = view.prompt.kind == Prompt::Kind::decision;
  Machine& machine = game_.machine(view);
  const Datum position =
      machine.position(is_hidden_from_player ? std::optional(view.prompt.player) : std::nullopt);
  if (machine.status() == Machine::Status::failed && !view.fault)
    throw Error(diagnostic_of(machine.fault(), data_));
  std::string text;
  for (const std::string& line : view.answers.empty() ? sayings_of(view, people_) : Names())
    text += line + "\n";
  return text + position_in_words(position, game_.players(), data_.words, say);
}

std::string ScriptNarrator::question(const State& view) const {
  const Value name = data_.words.label("questions", game_.machine(view).request().question);
  return say_(data_.words.require(
      "told.question", {{"player", static_cast<int>(view.prompt.player) + 1}, {"question", name}}));
}

std::string ScriptNarrator::chance_question(const State& state) const {
  const Move move = game_.move(state, 0);
  if (move.kind != Request::Kind::draw || !move.player) return {};
  return say_(data_.words.require("told.which-card", {{"player", static_cast<int>(*move.player) + 1}}));
}

Names ScriptNarrator::other_names(const State& /*view*/, const Move& move) const {
  if (move.kind == Request::Kind::roll || data_.words.card(move.option) == nullptr) return {};
  return {say_(data_.words.option(move.option))};
}

/// A bare number would be taken for its place in the menu.
std::string ScriptNarrator::offer(const State& /*view*/, Move move, const Say& say) const {
  const Value* card = data_.words.card(move.option);
  const std::string name = say(data_.words.option(move.option));
  if (card == nullptr) return decimal_number(name) ? notation_of(move) : name;
  Names numbers;
  for (const auto& [column, cell] : *card->as<Record>()) {
    const bool is_counted = column == "id" || column == "number" || column.starts_with("art_");
    if (!is_counted && cell.as<Phrase>() != nullptr && decimal_number(source_of(cell)))
      numbers.push_back(say(data_.words.label("position", column)) + " " + say(cell));
  }
  const Value& text = card->member("text", {});
  return name + (numbers.empty() ? "" : fmt::format(" ({})", fmt::join(numbers, ", "))) +
         (text.is_none() ? "" : ": " + say(with_card(text, *card)));
}

bool ScriptNarrator::is_hidden(const State& before, const Move& move, const State& after) const {
  if (move.kind == Request::Kind::roll || !move.player || people_.has(*move.player)) return false;
  if (move.kind == Request::Kind::draw) return true;
  if (people_.empty() || !after.prompt.open()) return false;
  const Unseen was = game_.machine(before).unseen(people_.front());
  if (move.is_secret) return count_of(was, move.option) > 0;
  Machine& machine = game_.machine(after);
  const Unseen now = machine.unseen(people_.front());
  if (machine.is_stopped()) throw Error(diagnostic_of(machine.fault(), data_));
  return moved_unseen(was, now, move.option);
}

/// A script that says what happens is left to do so, except for one's own draws. Where nothing is hidden,
/// each choice also gets a line.
std::string ScriptNarrator::announce(const State& before, Move move, const State& after,
                                     const Say& say) const {
  const bool is_choice = move.kind == Request::Kind::choice;
  Names lines = before.answers.empty() && !(is_choice && people_.has(*move.player))
                    ? sayings_of(before, people_)
                    : Names();
  const Names said = sayings_of(after, people_);
  const bool is_own_draw = move.kind == Request::Kind::draw && move.player && people_.has(*move.player);
  if (!data_.has_sayings || is_own_draw || (is_choice && said.empty() && !data_.has_secrets))
    lines.push_back(say(data_.words.move(move, is_hidden(before, move, after))));
  append(lines, said);
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

/// Where there are secrets, a row would give them away.
std::string ScriptNarrator::with_row(const std::string& announcement, const std::string& row) const {
  if (data_.has_secrets) return announcement;
  return std::string(announcement).insert(announcement.find('\n') + 1, row);
}

bool ScriptNarrator::is_secret(const Move& move, const State& after) const {
  if (!move.is_secret || !after.prompt.open()) return false;
  const Request& next = game_.machine(after).request();
  return next.is_secret && next.earlier_secrets > 0;
}

}  // namespace hustings::script
