#include "tests/support/script_readers.hpp"

#include <stdexcept>

#include "engine/script/watch.hpp"
#include "generator/games/script/faults.hpp"
#include "generator/games/script/narrator.hpp"
#include "generator/games/script/referee_file.hpp"
#include "generator/l10n/wording.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

using namespace script;  // NOLINT(google-build-using-namespace): nearly every name here is its.

constexpr std::size_t kMostMoves = 40;

void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

/// A position that is copied into another machine is the same position.
void copy_position(const script::Data& data, Machine& machine) {
  const std::string snapshot(machine.snapshot());
  if (snapshot.empty()) return;
  const Pool::Loan other = data.pool->borrow(2);
  other->place(snapshot);
  const std::string_view again = other->snapshot();
  require(again.empty() || again == snapshot, "a position changed when it was copied");
}

void play(const script::Data& data) {
  const Say say = [](const Value& value) {
    static const Language kEnglish("en", "CAD");
    static const Record kNoNames;
    return word(value, Scope(kNoNames), kEnglish, {}).markup;
  };
  LinesRun lines;
  const auto stop = [&](const ScriptGame& game, const State& state) {
    throw Error(diagnostic_of(game.located_fault(state), data));
  };
  const ScriptGame game = data.game({2, Settings::Watch::thorough, data.tables, true, {}, &lines, {}, stop});
  const ScriptNarrator narrator(data, game, {.players = 2, .bots = {Player{1}}, .say = say});
  Random random(1);
  State state = game.start();
  while (state.prompt.open() && !state.fault && state.answers.size() < kMostMoves) {
    if (state.prompt.kind == Prompt::Kind::decision) {
      require(is_utf8(narrator.table(state, {}, say)), "a position is shown as bad UTF-8");
      State dealt = game.deal_hidden(state, state.prompt.player, random);
      game.apply(dealt, game.move(state, 0));
    }
    const State before = state;
    const Move move = game.move(state, random.below(state.prompt.choices));
    game.apply(state, move);
    require(is_utf8(narrator.announce(before, move, state, say)), "a move is told as bad UTF-8");
  }
  require(is_utf8(ending_of(game, narrator, state)), "an ending is told as bad UTF-8");
  if (state.fault) stop(game, state);
  copy_position(data, game.machine(state));
  if (state.prompt.open()) return;
  const ScriptGame plain = game.with({.players = 2, .on_fault = stop});
  State hurried = plain.start();
  plain.hurry(hurried, Players::first(2), random);
}

void read_kit(const std::string& lua, const std::string& tables, Diagnostics& diagnostics) {
  static const ScratchFolder kFolder;
  kFolder.write("kit.yaml", "format: 1\ntitle: Fuzz\nparts: {cards: {title: Cards, deck: cards.csv}}\n");
  kFolder.write("cards.csv", "id,qty,cost\na,3,1\nb,2,2\n");
  kFolder.write(
      "rules.yaml",
      "{ruleset: script, players: {min: 2, max: 2}, goal: 3, river: [1, 2, 3], rulings: {tie: shared}}\n");
  kFolder.write("text/words.yaml", "seen: '{card} of {all, list}'\n");
  kFolder.write("rules.lua", lua);
  kFolder.write("referee.yaml", tables);
  const Bundle bundle(disk(), root());
  LoadOptions options;
  options.read_game = [&](const GameFiles& files) {
    static const Node kWords = yaml(read_file(root() / "data/common/rulesets/script.yaml"));
    files.catalogue.add_default_texts(kWords, diagnostics);
    script::Data data(files);
    read_referee_file(files.read("referee"), data, diagnostics).sheet.require_sound();
    play(data);
  };
  load_kit(kFolder.path(), options, bundle, diagnostics);
}

}  // namespace

void read_lua(const std::string& bytes, Diagnostics& diagnostics) {
  const bool has_facts = bytes.find("worth = f") != std::string::npos;
  read_kit(bytes,
           has_facts
               ? "tables: {show: [{if: {size: 1}, do: any}, {do: {most: cost}}], q: [{do: {least: worth}}]}"
               : "tables: {}",
           diagnostics);
}

void read_referee_tables(const std::string& bytes, Diagnostics& diagnostics) {
  read_kit(R"(function setup() return {} end
function step() choose(1, "q", {"a", "b"}) choose(2, "q", {1, 2}) finish({}) end
facts = {size = function(_, player) return player + 2 end, worth = function() return true end})",
           bytes, diagnostics);
}

}  // namespace hustings::test
