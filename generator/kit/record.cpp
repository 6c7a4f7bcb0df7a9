#include "generator/kit/record.hpp"

#include <fmt/core.h>

#include "generator/input/yaml.hpp"

namespace hustings {
namespace {

Node scalar(std::string text, std::string key = {}) {
  return {.kind = Node::Kind::scalar, .text = std::move(text), .key = std::move(key)};
}

}  // namespace

std::string write_record(const Kit& kit, const Counterexample& game) {
  Node moves{.kind = Node::Kind::list, .key = "moves"};
  for (const std::string& move : game.moves) moves.items.push_back(scalar(move));
  Node files = kit.game_files;
  files.key = "files";
  for (Node& file : files.items) {
    for (const std::string& setting : file.key == "rules" ? game.settings : Names())
      apply_setting(file, setting);
  }
  return write_yaml({.kind = Node::Kind::map,
                     .items = {scalar(std::to_string(kFormat), "format"),
                               scalar(std::to_string(game.players), "players"), moves, files}});
}

Report replay_record(const Node& record, const Kit& kit, Diagnostics& diagnostics) {
  require_format(record);
  const Fields fields(record, {"format", "players", "moves", "files"}, diagnostics);
  const Node& carried = fields["files"];
  const auto read = [&](const std::string& name) {
    if (carried.find(name) == nullptr)
      fail(carried.key_where, fmt::format("'{}' is missing from 'files'", name));
    return *carried.find(name);
  };
  const Node rules = read("rules");
  const Node* recorded = rules.find("ruleset");
  const std::string& own = kit.game_files.find("rules")->find("ruleset")->text;
  if (recorded != nullptr && recorded->text != own) {
    fail(recorded->where,
         fmt::format("this is a game of '{}', and the kit '{}' plays '{}'", recorded->text, kit.name, own));
  }
  Catalogue catalogue = kit.catalogue;
  const auto ruleset = load_ruleset({kit.folder, rules, read, catalogue, diagnostics});
  diagnostics.stop_on_error();
  return ruleset->replay(fields["players"], fields["moves"]);
}

}  // namespace hustings
