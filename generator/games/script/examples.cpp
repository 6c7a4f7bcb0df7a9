#include "generator/games/script/examples.hpp"

#include <fmt/core.h>

#include "generator/games/script/faults.hpp"

namespace hustings::script {
namespace {

/// A field may be nil at the start, so only one that looks like a slip is refused.
void refuse_slips(const Node& changes, const Datum& start) {
  const auto* fields = std::get_if<Table>(&start);
  if (!changes.is_map() || fields == nullptr) return;
  Names known;
  for (const Entry& field : *fields) known.push_back(as_told(text_of(field.key)));
  for (const Node& change : changes.items) {
    if (const Datum* inner = field_of(start, change.key)) {
      refuse_slips(change, *inner);
    } else if (!whole_number(change.key) && nearest(change.key, known)) {
      fail(change.key_where, fmt::format("the position has no '{}'", change.key), suggest(change.key, known));
    }
  }
}

Datum start_of(const Data& data, const Settings& settings) {
  const Pool::Loan machine = data.pool->borrow(settings.players);
  machine->set_up();
  if (settings.changes != Datum()) machine->change_position(settings.changes);
  if (machine->status() == Machine::Status::failed) throw Error(diagnostic_of(machine->fault(), data));
  return machine->position({});
}

Move move_named(const Node& written, const ScriptGame& game, const State& state) {
  Names legal;
  for (int index = 0; index < state.prompt.choices; ++index) {
    Move move = game.move(state, index);
    if (notation_of(move) == written.as_text()) return move;
    if (std::ranges::count(legal, notation_of(move)) == 0) legal.push_back(notation_of(move));
  }
  fail(written.where, "this move is not legal",
       legal.empty() ? "the game has stopped" : suggest(written.text, legal));
}

void require_no_fault(const State& state, const ScriptGame& game, const Data& data, const Node& example) {
  if (!state.fault) return;
  Diagnostic problem = diagnostic_of(game.located_fault(state), data);
  if (state.is_at_gap) problem.message = fmt::format("the rules need the ruling '{}' here", state.fault->id);
  problem.details.push_back(fmt::format("in the example '{}', at {}:{}", example.key,
                                        example.key_where.source->name, example.key_where.line()));
  throw Error(problem);
}

Value sentences(const List& parts) {
  Joined joined;
  for (const Value& part : parts) {
    if (!joined.parts.empty()) joined.parts.emplace_back(" ");
    joined.parts.push_back(part);
  }
  return joined;
}

}  // namespace

Value play_example(const Node& example, const Data& data, Diagnostics& diagnostics) {
  const Fields fields(example, {"players", "position", "moves"}, diagnostics);
  Settings settings{.players = data.players.solo, .watch = Settings::Watch::thorough, .is_heard = true};
  if (const Node* players = fields.find("players"))
    settings.players = players->as_int(data.players.least, data.players.most);
  if (const Node* position = fields.find("position")) {
    static_cast<void>(position->as_map());
    refuse_slips(*position, start_of(data, settings));
    settings.changes = datum_of(*position);
  }
  const ScriptGame game = data.game(settings);
  List moves;
  List said;
  State state = game.start();
  const auto hear = [&] {
    require_no_fault(state, game, data, example);
    for (const Saying& saying : state.sayings) {
      if (!saying.id.empty()) said.push_back(data.words.saying(saying));
    }
  };
  hear();
  for (const Node& written : fields["moves"].as_list()) {
    const Move move = move_named(written, game, state);
    game.apply(state, move);
    moves.push_back(data.words.move(move));
    hear();
  }
  const bool is_over = state.prompt.kind == Prompt::Kind::over;
  List winners;
  List scores;
  if (is_over) {
    const Ending& ending = game.machine(state).ending();
    for (const Player winner : ending.winners) winners.emplace_back(static_cast<int>(winner) + 1);
    scores.assign(ending.scores.begin(), ending.scores.end());
  }
  return Record{{"players", settings.players},
                {"before", data.words.value(start_of(data, settings))},
                {"after", data.words.value(game.machine(state).position({}))},
                {"moves", moves},
                {"said", said},
                {"story", sentences(said.empty() ? moves : said)},
                {"finished", is_over},
                {"winners", winners},
                {"scores", scores}};
}

}  // namespace hustings::script
