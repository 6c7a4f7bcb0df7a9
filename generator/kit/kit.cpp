#include "generator/kit/kit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/input/spreadsheet.hpp"
#include "generator/input/text.hpp"
#include "generator/input/yaml.hpp"
#include "generator/kit/lone_deck.hpp"
#include "generator/kit/manifest.hpp"
#include "generator/kit/rulebook.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// A bundled name means the bundled kit wherever the command runs; `./name` means the folder.
fs::path locate(const std::string& name, const Bundle& bundle) {
  const Names bundled = bundle.kits();
  if (std::ranges::count(bundled, name) > 0) return bundle.data().root() / name;
  std::error_code problem;
  if (fs::is_directory(name, problem)) return name;
  if (fs::path(name).filename() == "kit.yaml" && fs::exists(name, problem))
    return fs::path(name).parent_path() / ".";
  const auto meant = nearest(name, bundled);
  fail({}, fmt::format("there is no kit '{}'", name),
       meant ? suggest(name, bundled)
             : fmt::format("name a folder with a kit.yaml, a .csv or .tsv file, or a bundled kit: {}",
                           either(bundled)));
}

void read_ruleset(Kit& kit, const Names& settings, Diagnostics& diagnostics) {
  const auto path = kit.folder.find("rules.yaml");
  if (!path && !settings.empty())
    fail({}, fmt::format("--set changes rules.yaml, and '{}' has none", kit.name));
  if (!path) return;
  Node rules = parse_yaml(read_source(*path));
  for (const std::string& setting : settings) diagnostics.attempt([&] { apply_setting(rules, setting); });
  kit.game_files.items.emplace_back(rules).key = "rules";
  const auto find = [&](const std::string& name) -> std::optional<Node> {
    const auto own = kit.folder.find(name + ".yaml");
    if (!own) return std::nullopt;
    Node file = parse_yaml(read_source(*own));
    kit.game_files.items.emplace_back(file).key = name;
    return file;
  };
  kit.ruleset = load_ruleset({kit.folder, rules, find, kit.catalogue, diagnostics});
}

/// The terms are messages, so that translators give each its word.
void read_glossary(Kit& kit) {
  const auto path = kit.folder.find("glossary.yaml");
  if (!path) return;
  const Node file = parse_yaml(read_source(*path));
  for (const Node& meaning : file.as_map()) {
    const std::string id = std::string(kGlossaryPrefix) + split_at_commas({folded(meaning.key)}).front();
    if (!kit.glossary.emplace(id, meaning.as_text()).second)
      fail(meaning.key_where, "the glossary has this term twice");
    kit.catalogue.add_plain(id, meaning.key_node());
  }
}

void add_common_texts(Kit& kit, const Bundle& bundle, Diagnostics& diagnostics) {
  kit.catalogue.add_texts(parse_yaml(bundle.data().read("common/text.yaml")), diagnostics);
}

Kit load_lone_deck(const fs::path& file, const Names& settings, const Bundle& bundle,
                   Diagnostics& diagnostics) {
  if (!settings.empty()) fail({}, "--set changes rules.yaml, and a lone deck has none");
  Kit kit{file.stem().string(), Folder(file.has_parent_path() ? file.parent_path() : ".")};
  if (kit.name == "." || kit.name == "..")
    fail({}, fmt::format("'{}' cannot name an output folder", kit.name), "rename the file");
  kit.is_lone_deck = true;
  kit.fonts.files = font_files_in(kit.folder);
  add_common_texts(kit, bundle, diagnostics);
  read_lone_deck(file, kit, diagnostics);
  diagnostics.stop_on_error();
  return kit;
}

}  // namespace

Names Bundle::kits() const {
  Names names;
  for (const std::string& file : data().list("", ".yaml")) {
    if (fs::path(file).filename() == "kit") names.push_back(fs::path(file).parent_path().string());
  }
  return names;
}

const Part* Kit::find_part(const std::string& id) const {
  const auto part = std::ranges::find(parts, id, &Part::id);
  return part == parts.end() ? nullptr : &*part;
}

Names Kit::part_ids() const {
  Names ids;
  for (const Part& part : parts) ids.push_back(part.id);
  return ids;
}

Record Kit::offered_values(int jobs, Diagnostics& diagnostics) const {
  Record all = values;
  all.insert(all.end(), {{"kit", Record{{"title", title}, {"name", name}}}, {"text", catalogue.texts()}});
  if (ruleset)
    diagnostics.attempt(
        [&] { std::ranges::move(ruleset->values(jobs, diagnostics), std::back_inserter(all)); });
  return all;
}

Kit load_kit(const std::string& name, const Names& settings, const Bundle& bundle, Diagnostics& diagnostics) {
  std::error_code problem;
  if (is_spreadsheet(name) && !fs::is_directory(name, problem))
    return load_lone_deck(name, settings, bundle, diagnostics);
  const fs::path root = locate(name, bundle);
  Kit kit{fs::canonical(root).filename().string(), Folder(root)};
  const Node manifest = parse_yaml(kit.folder.read("kit.yaml"));
  require_format(manifest);
  diagnostics.attempt([&] { read_manifest(manifest, kit, diagnostics); });

  const std::size_t errors_before = diagnostics.errors();
  diagnostics.attempt([&] { read_glossary(kit); });
  diagnostics.attempt([&] { kit.fonts.files = font_files_in(kit.folder); });
  add_common_texts(kit, bundle, diagnostics);
  for (const std::string& file : kit.folder.list("text", ".yaml")) {
    diagnostics.attempt(
        [&] { kit.catalogue.add_texts(parse_yaml(kit.folder.read("text/" + file + ".yaml")), diagnostics); });
  }
  // A message that could not be read would be reported again as missing.
  if (diagnostics.errors() == errors_before)
    diagnostics.attempt([&] { read_ruleset(kit, settings, diagnostics); });
  diagnostics.attempt([&] {
    if (const auto path = kit.folder.find("rulebook.md"))
      kit.values = read_rulebook(read_source(*path), kit.catalogue, diagnostics);
  });
  diagnostics.stop_on_error();
  return kit;
}

}  // namespace hustings
