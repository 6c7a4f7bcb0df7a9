#include "generator/games/script/faults.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/shrink.hpp"

namespace hustings::script {
namespace {

/// Lua names a culprit in quotes, as in "attempt to index a nil value (field 'hand')".
Location narrowed(const Location& line, const ScriptFault& fault) {
  std::string name = fault.unknown;
  const std::size_t end = fault.message.rfind('\'');
  if (name.empty() && end != std::string::npos && end > 0) {
    const std::size_t start = fault.message.rfind('\'', end - 1);
    if (start != std::string::npos) name = fault.message.substr(start + 1, end - start - 1);
  }
  if (!line.source || name.empty()) return line;
  const std::string_view text = std::string_view(line.source->text).substr(line.offset, line.length);
  const std::size_t at = text.find(name);
  const bool is_once = at != std::string_view::npos && at == text.rfind(name);
  return is_once ? Location{line.source, line.offset + at, name.size()} : line;
}

/// For the mistakes that Lua's own words do not explain.
std::string hint_for(const std::string& message) {
  static const std::vector<std::pair<std::string, std::string>> kHints{
      {"near '!'", "'not equal' is written ~="},
      {"near '<\\",
       "outside quotes and comments, Lua takes only ASCII; look for an accent, a curly quote or a special "
       "space"},
      {"compare number with string", "a number in quotes, or a cell such as '3+', is a string"},
      {"compare string with number", "a number in quotes, or a cell such as '3+', is a string"},
      {"near '+'", "Lua has no += or ++; write x = x + 1"},
      {"index a boolean value (upvalue", "if that is a required file, end it with 'return' and its table"},
      {"a 'string' with", "if it is a deck's cell, that cell is not a plain number"},
      {"with a 'string'", "if it is a deck's cell, that cell is not a plain number"},
      {"nil", "a blank cell is nil, and so is a field that is misspelt or was never set"}};
  const auto found = std::ranges::find_if(
      kHints, [&](const auto& each) { return message.find(each.first) != std::string::npos; });
  return found == kHints.end() ? "" : found->second;
}

/// A slip in a local's name reads a global, so the locals are what it may have been meant for.
Names locals_in(const Location& where) {
  Names names;
  const Names words =
      where.source
          ? split(replaced(replaced(replaced(where.source->text, "(", " "), ",", " "), "\n", " "), " ")
          : Names();
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (words[i - 1] == "local" || words[i - 1] == "function") names.push_back(as_told(words[i]));
  }
  return names;
}

std::string moves_in_brief(const std::vector<Move>& moves, int players) {
  constexpr std::size_t kMostTold = 24;
  if (moves.empty()) return fmt::format("before any move, with {} players", players);
  Names told;
  if (moves.size() > kMostTold) told.emplace_back("...");
  for (const Move& move : std::span(moves).last(std::min(moves.size(), kMostTold)))
    told.push_back(notation_of(move));
  return fmt::format("with {} players, after {} move{}: {}", players, moves.size(),
                     moves.size() == 1 ? "" : "s", fmt::join(told, ", "));
}

/// Changes both, if it finds a shorter game.
void shorten(const ScriptGame& game, std::vector<Move>& moves, ScriptFault& fault) {
  const std::vector<Move> shorter = Shrinker<ScriptGame>(game, fault.id, moves, kShrinking).run();
  State state = game.start();
  for (const Move& move : shorter) game.apply(state, move);
  if (!state.fault || state.fault->id != fault.id) return;
  moves = shorter;
  fault = game.located_fault(state);
}

}  // namespace

Location location_of(Line line, const Data& data) {
  if (line.file >= data.sources.size()) return {};
  const std::string& text = data.sources[line.file]->text;
  std::size_t start = 0;
  for (int number = 1; number < line.number; ++number) {
    const std::size_t end = text.find('\n', start);
    if (end == std::string::npos || end + 1 == text.size()) break;
    start = end + 1;
  }
  const std::size_t end = std::min(text.find('\n', start), text.size());
  start = std::min(text.find_first_not_of(" \t", start), end);
  return {data.sources[line.file], start, end - start};
}

Location place_of_string(const std::string& text, const Data& data) {
  for (const SourcePtr& source : data.sources) {
    const std::size_t at =
        std::min(source->text.find('"' + text + '"'), source->text.find('\'' + text + '\''));
    if (at != std::string::npos) return {source, at, text.size() + 2};
  }
  return {};
}

Diagnostic diagnostic_of(const ScriptFault& fault, const Data& data) {
  constexpr std::size_t kLongestMessage = 1000;
  constexpr std::size_t kMostCalls = 4;
  Diagnostic problem{as_told(fault.message.substr(0, kLongestMessage)), {}, fault.hint};
  if (!fault.lines.empty()) problem.where = narrowed(location_of(fault.lines.front(), data), fault);
  if (!fault.question.empty()) {
    const auto table = data.table_places.find(fault.question);
    problem.where = table == data.table_places.end() ? data.tables_where : table->second;
  } else if (fault.lines.empty() && !data.sources.empty()) {
    problem.where = location_of({0, 1}, data);
  }
  Names known;
  for (const std::string& name : fault.known) known.push_back(as_told(name));
  std::ranges::sort(known);
  if (fault.message.starts_with("unknown name") && fault.message.find('.') == std::string::npos)
    std::ranges::move(locals_in(problem.where), std::back_inserter(known));
  const std::string unknown = as_told(fault.unknown.substr(0, kLongestOption));
  if (!known.empty() && (problem.hint.empty() || nearest(unknown, known)))
    problem.hint = suggest(unknown, known);
  if (problem.hint.empty() && fault.id == kScriptErrors.id && known.empty() &&
      fault.message.find("was given") == std::string::npos)
    problem.hint = hint_for(fault.message);
  // So that `check` files it under its own id, even if it stopped a page from being printed.
  const auto invariant = std::ranges::find(data.invariants, fault.id, &Invariant::id);
  problem.check = fault.id;
  problem.claim =
      invariant == data.invariants.end() ? "the script can be played to its end" : invariant->claim;
  for (std::size_t call = 1; call < fault.lines.size() && call <= kMostCalls; ++call) {
    const Location caller = location_of(fault.lines[call], data);
    if (caller.source)
      problem.details.push_back(fmt::format("called from {}:{}", caller.source->name, caller.line()));
  }
  return problem;
}

Value worded(const Saying& saying, const Data& data) {
  if (!data.words.find(saying.id).is_none() || saying.lines.empty()) return data.words.saying(saying);
  Diagnostics problems;
  problems.attempt([&] { data.words.saying(saying); });
  Diagnostic problem = problems.all().front();
  problem.where = location_of(saying.lines.front(), data);
  problem.check = kMessagesSaid.id;
  problem.claim = kMessagesSaid.claim;
  throw Error(problem);
}

void fail_in_game(const Data& data, const ScriptGame& game, std::span<const int> answers,
                  const ScriptFault& fault) {
  std::vector<Move> moves = game.moves_of(answers);
  ScriptFault shown = fault;
  if (fault.id != kWithinLimits.id && fault.id != kGameEnds.id) {
    Settings settings{.players = game.players(), .changes = game.settings().changes};
    if (fault.id == kRefereeTables.id || fault.id == kStateInPosition.id)
      settings.watch = Settings::Watch::thorough;
    if (fault.id == kRefereeTables.id) settings.tables = data.tables;
    shorten(game.with(settings), moves, shown);
  }
  if (shown.message.empty())
    shown.message = fmt::format("the ruling '{}' is none, so the game cannot go on", shown.id);
  Diagnostic problem = diagnostic_of(shown, data);
  problem.details.push_back(moves_in_brief(moves, game.players()));
  throw Error(problem);
}

Settings failing_settings(const Data& data, int players) {
  return {.players = players, .on_fault = [&data](const ScriptGame& game, const State& state) {
            if (!state.origin) fail_in_game(data, game, state.answers, *state.fault);
            Diagnostic problem = diagnostic_of(*state.fault, data);
            problem.details.emplace_back("in a game that 'search' was trying out");
            throw Error(problem);
          }};
}

std::unique_ptr<const TablePolicy> failing_referee(const Data& data) {
  return std::make_unique<const TablePolicy>(
      data.tables, [&data](const ScriptGame& game, const State& state, const ScriptFault& fault) {
        if (state.origin) throw Error(diagnostic_of(fault, data));
        fail_in_game(data, game, state.answers, fault);
      });
}

void require_state_in_position(const Data& data, int players) {
  constexpr std::uint64_t kGames = 10;
  Settings settings = failing_settings(data, players);
  settings.watch = Settings::Watch::invariants;
  const ScriptGame game = data.game(settings);
  for (std::uint64_t played = 0; played < kGames; ++played) {
    Random random = Random::for_game(0, played);
    for (State state = game.start();;
         game.apply(state, game.move(state, random.below(state.prompt.choices)))) {
      if (state.fault && state.fault->id == kStateInPosition.id)
        fail_in_game(data, game, state.answers, *state.fault);
      if (!state.prompt.open()) break;
    }
  }
}

}  // namespace hustings::script
