// A scripted game, as it is read from a kit or a recorded game.

#pragma once

#include <deque>
#include <map>

#include "engine/script/game.hpp"
#include "generator/games/script/words.hpp"
#include "generator/rules/seating.hpp"

namespace hustings::script {

struct Data {
  explicit Data(const GameFiles& files);
  Data(const Data&) = delete;
  Data& operator=(const Data&) = delete;

  ScriptGame game(Settings settings) const { return {pool, std::move(settings), invariants}; }
  const Program& program() const { return pool->program(); }

  Words words;
  PlayerCounts players{};
  Record values{};
  RuleTexts texts{};

  std::vector<SourcePtr> sources{};  ///< Of the program's files.
  std::shared_ptr<Pool> pool{};
  Definitions definitions{};
  bool has_sayings = false;          ///< Whether it calls `say` anywhere.
  bool has_secrets = false;          ///< Whether it has `unseen`, or calls `choose_together`.
  std::deque<std::string> claims{};  ///< What `invariants` point into.
  std::vector<Invariant> invariants{};

  // From referee.yaml.
  std::shared_ptr<const Tables> tables{};  ///< Null unless they are sound.
  Location tables_where{};
  std::map<std::string, Location> table_places{};  ///< By question.
};

/// Reads rules.yaml into the data, and into what the script is given.
void read_rules(const GameFiles& files, Data& data, Program& program);
std::vector<Deck> read_decks(const GameFiles& files);
/// Reads rules.lua and what it requires, and runs them.
void read_script(const GameFiles& files, Data& data, Program program);

/// A value of a YAML file, as a script gets it.
Datum datum_of(const Node& node);

}  // namespace hustings::script
