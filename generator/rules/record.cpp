#include "generator/rules/record.hpp"

#include <fmt/format.h>

#include "generator/formats/setting.hpp"
#include "generator/formats/yaml.hpp"

namespace hustings {
namespace {

Node list_of(const Names& texts, std::string key) {
  Node list = list_node({}, std::move(key));
  for (const std::string& text : texts) list.items.push_back(scalar_node(text));
  return list;
}

}  // namespace

std::string write_record(const Kit& kit, const Recording& game) {
  Node files = kit.game_files;
  files.key = "files";
  for (Node& file : files.items) {
    for (const std::string& setting : file.key == "rules" ? game.settings : Names())
      DataSetting(setting).apply(file);
  }
  Node record = map_node(
      {scalar_node(std::to_string(kFormat), "format"), scalar_node(std::to_string(game.players), "players")});
  if (!game.bots.empty()) {
    record.items.push_back(
        map_node({scalar_node(game.level, "level"), list_of(game.bots, "bots")}, "referee"));
  }
  record.items.insert(record.items.end(), {list_of(game.moves, "moves"), files});
  return write_yaml(record);
}

Report replay_record(const Node& record, const Kit& kit, const RulesetLoader& load_ruleset, const Say& say,
                     Diagnostics& diagnostics) {
  require_format(record);
  const Fields fields(record, {"format", "players", "referee", "moves", "files"}, diagnostics);
  const Node& carried = fields["files"];
  const auto find = [&](const std::string& name) {
    return carried.find(name) == nullptr ? std::nullopt : std::optional(*carried.find(name));
  };
  if (!find("rules")) fail(carried.key_where, "'rules' is missing from 'files'");
  const Node& rules = *carried.find("rules");
  const Node* recorded = rules.find("ruleset");
  const std::string& own = kit.game_files.find("rules")->find("ruleset")->text;
  if (recorded != nullptr && recorded->text != own) {
    fail(recorded->where,
         fmt::format("this is a game of '{}', and the kit '{}' plays '{}'", recorded->text, kit.name, own));
  }
  Catalogue catalogue = kit.catalogue;
  const auto ruleset = load_ruleset({kit.folder, rules, find, catalogue, diagnostics, kit.decks});
  diagnostics.stop_on_error();
  return ruleset->replay(fields, say, diagnostics);
}

}  // namespace hustings
