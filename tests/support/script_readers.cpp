#include "tests/support/script_readers.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "engine/script/watch.hpp"
#include "generator/formats/yaml.hpp"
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

Kit sound_kit(const ScratchFolder& folder) {
  folder.write("kit.yaml", "format: 1\ntitle: Fuzz\nparts: {cards: {title: Cards, deck: cards.csv}}\n");
  folder.write("cards.csv", "id,qty,cost\na,3,1\nb,2,2\n");
  folder.write("text/words.yaml", "seen: '{card} of {all, list}'\n");
  Diagnostics none;
  Kit kit = load_kit(folder.path(), {}, Bundle(disk(), root()), none);
  kit.catalogue.add_default_texts(yaml(read_file(root() / "data/common/rulesets/script/words.yaml")), none);
  return kit;
}

void read_kit(const std::string& lua, const std::string& tables, Diagnostics& diagnostics) {
  static const ScratchFolder kFolder;
  static Kit kit = sound_kit(kFolder);
  static const Node kRules =
      yaml("{ruleset: script, players: {min: 2, max: 2}, goal: 3, river: [1, 2, 3], rulings: {tie: shared}}");
  kFolder.write("rules.lua", lua);
  const auto keep_nothing = [](const std::string& /*name*/, const Node& /*file*/) {};
  script::Data data({kit.folder, kRules, {}, kit.catalogue, diagnostics, kit.decks, keep_nothing});
  const Node file = parse_yaml(decode_source("referee.yaml", tables, {}));
  read_referee_file(file, data, diagnostics).sheet.require_sound();
  play(data);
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

void read_calls(const std::string& bytes, Diagnostics& diagnostics) {
  static const Names kFunctions = split(
      "print roll draw choose choose_together finish ruling say pile require pairs next ipairs select "
      "tostring tonumber error "
      "table.insert table.remove table.move table.sort table.concat table.unpack table.pack string.rep "
      "string.find string.match "
      "string.gsub string.gmatch string.format string.byte string.sub string.char math.max math.tointeger",
      " ");
  static const Names kValues = split(
      "nil 1 2 -1 0.5 0/0 1/0 math.mininteger math.maxinteger true 'q' 'seen' 'tie' '' '%' '[^%]]-%f[a]%1' "
      "'(a*)*\\255' ('a'):rep(999) "
      "{} {1,2} {{1},{'a',2.5}} {1,nil,3} {[{}]=1,[0]=0} {print} game game.list game.loop game.last rules "
      "rules.river decks "
      "decks.cards decks.cards.a _ENV string print step function(...)return(...)end",
      " ");
  constexpr std::size_t kMostBytes = 32;
  std::string calls;
  const auto pick = [&](const Names& names, std::size_t at) {
    return names[static_cast<unsigned char>(bytes[at]) % names.size()];
  };
  for (std::size_t at = 0; at + 4 <= std::min(bytes.size(), kMostBytes); at += 4)
    calls += fmt::format("game.last = {}({}, {}, {})\n", pick(kFunctions, at), pick(kValues, at + 1),
                         pick(kValues, at + 2), pick(kValues, at + 3));
  read_kit(
      R"(function setup() local game = {list = {1, "a", {2}}, loop = {}} game.loop[1] = game return game end
function unseen(game) return {game.list}, {type(game.last) == "table" and game.last or nil} end
function step(game) )" +
          calls + "choose(1, 'q', {1, 2}) if game.again then finish({}) end game.again = true end",
      "tables: {q: [{do: any}]}", diagnostics);
}

void read_referee_tables(const std::string& bytes, Diagnostics& diagnostics) {
  read_kit(R"(function setup() return {} end
function step() choose(1, "q", {"a", "b"}) choose(2, "q", {1, 2}) finish({}) end
facts = {size = function(_, player) return player + 2 end, worth = function() return true end})",
           bytes, diagnostics);
}

}  // namespace hustings::test
