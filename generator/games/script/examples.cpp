#include "generator/games/script/examples.hpp"

#include <fmt/format.h>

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

/// Takes one copy of each item out of the lists of the position.
void take_out(const Node& lists, const Datum& start, Table& changes) {
  for (const Node& list : lists.as_map()) {
    const Datum* field = field_of(start, list.key);
    const Table* whole = field == nullptr ? nullptr : std::get_if<Table>(field);
    if (whole == nullptr || !is_list(*whole))
      fail(list.key_where, fmt::format("the position has no list '{}'", list.key));
    Table rest = *whole;
    for (const Node& item : list.as_list()) {
      const auto found = std::ranges::find(rest, text_of(datum_of(item)),
                                           [](const Entry& entry) { return text_of(entry.value); });
      if (found == rest.end())
        fail(item.where, fmt::format("'{}' has no more of this", list.key),
             "the example names something that has been removed or renamed, or uses too many of it");
      rest.erase(found);
    }
    for (Entry& entry : rest) entry.key = &entry - rest.data() + 1;
    changes.push_back({list.key, rest});
  }
}

/// The only option need not be written, nor a private draw that comes before a move of another kind.
bool is_forced(const ScriptGame& game, const State& state, const Node* written) {
  if (!state.prompt.open()) return false;
  const Move first = game.move(state, 0);
  if (first.kind == Request::Kind::draw)
    return first.player && written != nullptr && !written->text.starts_with("draw ");
  if (first.kind == Request::Kind::roll || state.prompt.choices != 1) return false;
  return written == nullptr ? state.answers.size() > state.answers_before_step
                            : notation_of(first) != written->text;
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

Settings settings_for(const Fields& fields, const Data& data) {
  Settings settings{.players = data.players.solo, .watch = Settings::Watch::thorough, .is_heard = true};
  if (const Node* players = fields.find("players"))
    settings.players = players->as_int(data.players.least, data.players.most);
  if (const Node* position = fields.find("position")) {
    static_cast<void>(position->as_map());
    refuse_slips(*position, start_of(data, settings));
    settings.changes = datum_of(*position);
  }
  if (const Node* without = fields.find("without")) {
    Table changes = settings.changes == Datum() ? Table() : std::get<Table>(settings.changes);
    take_out(*without, start_of(data, settings), changes);
    settings.changes = changes;
  }
  return settings;
}

Value play(const Node& example, const Data& data, Diagnostics& diagnostics) {
  const Fields fields(example, {"players", "position", "without", "moves"}, diagnostics);
  const Settings settings = settings_for(fields, data);
  const ScriptGame game = data.game(settings);
  List moves;
  List said;
  State state = game.start();
  const auto hear = [&] {
    require_no_fault(state, game, data, example);
    for (const Saying& saying : state.sayings) {
      if (!saying.id.empty()) said.push_back(worded(saying, data));
    }
  };
  hear();
  const auto make = [&](const Move& move) {
    game.apply(state, move);
    moves.push_back(data.words.move(move));
    hear();
  };
  for (const Node& written : fields["moves"].as_list()) {
    while (is_forced(game, state, &written)) make(game.move(state, 0));
    make(move_named(written, game, state));
  }
  while (is_forced(game, state, nullptr)) make(game.move(state, 0));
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

}  // namespace

Value play_example(const Node& example, const Data& data, Diagnostics& diagnostics) {
  Diagnostics own;
  Value result;
  const bool is_played = own.attempt([&] { result = play(example, data, own); });
  Diagnostics filed;
  for (Diagnostic problem : own.all()) {
    problem.check = "examples";
    problem.claim = "the rules allow each worked example";
    filed.add(std::move(problem));
  }
  if (!is_played) throw Error(filed);
  diagnostics.add(filed);
  return result;
}

}  // namespace hustings::script
