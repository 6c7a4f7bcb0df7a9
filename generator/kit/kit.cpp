#include "generator/kit/kit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/input/setting.hpp"
#include "generator/input/spreadsheet.hpp"
#include "generator/input/text.hpp"
#include "generator/input/yaml.hpp"
#include "generator/kit/deck_file.hpp"
#include "generator/kit/extras.hpp"
#include "generator/kit/manifest.hpp"
#include "generator/kit/rulebook.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

bool is_lone_deck(const std::string& name) {
  std::error_code problem;
  return is_spreadsheet(name) && !fs::is_directory(name, problem);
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
    std::string id = std::string(kGlossaryPrefix) + split_at_commas({folded(meaning.key)}).front();
    std::erase(id, '*');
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
  Kit kit{file.stem().string(), Folder(folder_of_kit(file, bundle))};
  if (kit.name == "." || kit.name == "..")
    fail({}, fmt::format("'{}' cannot name an output folder", kit.name), "rename the file");
  kit.is_lone_deck = true;
  kit.fonts.files = font_files_in(kit.folder);
  add_common_texts(kit, bundle, diagnostics);
  const DeckFile deck = read_deck_file(file, nullptr, "cards", kit.catalogue, diagnostics);
  diagnostics.stop_on_error();
  kit.title = kit.name;
  kit.values = {{"cards", deck.cards}};
  kit.parts.push_back(
      {"cards", kit.catalogue.phrase("deck.title"), {}, "card", {default_piece(deck, "cards")}, {}});
  add_extra_parts(kit);
  return kit;
}

}  // namespace

Names Bundle::kits() const {
  Names names;
  std::error_code problem;
  for (const fs::directory_entry& entry : fs::directory_iterator(data().root(), problem)) {
    if (fs::exists(entry.path() / "kit.yaml", problem)) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

bool Bundle::has_kit(const std::string& name) const { return std::ranges::count(kits(), name) > 0; }

bool Part::has_cards() const { return std::ranges::count(pieces, Piece::Form::cards, &Piece::form) > 0; }

const Part* Kit::find_part(const std::string& id) const {
  const auto part = std::ranges::find(parts, id, &Part::id);
  return part == parts.end() ? nullptr : &*part;
}

Names Kit::usual_parts() const {
  Names ids;
  for (const Part& part : parts) {
    if (!part.optional) ids.push_back(part.id);
  }
  return ids;
}

std::vector<const Part*> Kit::parts_among(const Names& ids) const {
  std::vector<const Part*> found;
  for (const Part& part : parts) {
    if (std::ranges::count(ids, part.id) > 0) found.push_back(&part);
  }
  return found;
}

Record Kit::offered_values(int jobs, Diagnostics& diagnostics) const {
  Record all = values;
  all.insert(all.end(), {{"kit", Record{{"title", title}, {"name", name}}}, {"text", catalogue.texts()}});
  if (ruleset)
    diagnostics.attempt(
        [&] { std::ranges::move(ruleset->values(jobs, diagnostics), std::back_inserter(all)); });
  return all;
}

/// A bundled name means the bundled kit wherever the command runs; `./name` means the folder.
fs::path folder_of_kit(const std::string& name, const Bundle& bundle) {
  if (bundle.has_kit(name)) return bundle.data().root() / name;
  if (is_lone_deck(name)) return fs::path(name).has_parent_path() ? fs::path(name).parent_path() : ".";
  std::error_code problem;
  if (fs::is_directory(name, problem)) return name;
  if (fs::path(name).filename() == "kit.yaml" && fs::exists(name, problem))
    return fs::path(name).parent_path() / ".";
  const Names bundled = bundle.kits();
  const auto meant = nearest(name, bundled);
  fail({}, fmt::format("there is no kit '{}'", name),
       meant ? suggest(name, bundled)
             : fmt::format("name a folder with a kit.yaml, a .csv, .tsv or .xlsx file, or a bundled kit: {}",
                           either(bundled)));
}

Kit load_kit(const std::string& name, const Names& settings, const Bundle& bundle, Diagnostics& diagnostics) {
  if (is_lone_deck(name)) return load_lone_deck(name, settings, bundle, diagnostics);
  const fs::path root = folder_of_kit(name, bundle);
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
      std::ranges::move(read_rulebook(read_source(*path), kit.catalogue, diagnostics),
                        std::back_inserter(kit.values));
  });
  diagnostics.stop_on_error();
  add_extra_parts(kit);
  return kit;
}

}  // namespace hustings
