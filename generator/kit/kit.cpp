#include "generator/kit/kit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/base/text.hpp"
#include "generator/formats/sheets/spreadsheet.hpp"
#include "generator/formats/yaml.hpp"
#include "generator/kit/deck_pieces.hpp"
#include "generator/kit/extras.hpp"
#include "generator/kit/manifest.hpp"
#include "generator/kit/rulebook.hpp"
#include "generator/kit/script_parts.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;
using Kind = FileSystem::Kind;

/// They are read only when they are printed, unless a setting has to be tried on them now.
ExamplesReader reader_of_examples(Kit& kit, Diagnostics& diagnostics) {
  const std::string name = "examples.yaml";
  if (kit.data->has_setting_for(name)) return [file = kit.data->find(name, diagnostics)] { return file; };
  return [folder = kit.folder, name] {
    return folder.find(name) ? std::optional(parse_yaml(folder.read(name))) : std::nullopt;
  };
}

void read_game_files(Kit& kit, const LoadOptions& options, Diagnostics& diagnostics) {
  const auto keep = [&](const std::string& name, Node file) {
    file.key = name;
    kit.game_files.items.push_back(std::move(file));
  };
  const auto find = [&](const std::string& name) {
    std::optional<Node> file = kit.data->find(name + ".yaml", diagnostics);
    if (file) keep(name, *file);
    return file;
  };
  const std::optional<Node> rules = find("rules");
  if (!rules || !options.read_game) return;
  options.read_game({kit.folder, *rules, find, kit.catalogue, diagnostics, kit.decks, keep,
                     reader_of_examples(kit, diagnostics)});
}

/// The terms are messages, so that translators give each its word.
void read_glossary(Kit& kit, Diagnostics& diagnostics) {
  const std::optional<Node> file = kit.data->find("glossary.yaml", diagnostics);
  if (!file) return;
  for (const Node& meaning : file->as_map()) {
    std::string id = std::string(kGlossaryPrefix) + split_at_commas({folded(meaning.key)}).front();
    std::erase(id, '*');
    if (!kit.glossary.emplace(id, meaning.as_text()).second)
      fail(meaning.key_where, "the glossary has this term twice");
    kit.catalogue.add_plain(id, meaning.key_node());
  }
}

void add_common_texts(Kit& kit, const Bundle& bundle, Diagnostics& diagnostics) {
  kit.catalogue.add_default_texts(parse_yaml(bundle.data().read("common/text.yaml")), diagnostics);
}

std::vector<const DeckFile*> decks_of(const Kit& kit) {
  std::vector<const DeckFile*> decks;
  decks.reserve(kit.decks.size());
  for (const auto& deck : kit.decks) decks.push_back(deck.get());
  return decks;
}

/// A sheet that is asked for by name makes a part of that name.
Kit load_lone_deck(const fs::path& file, const LoadOptions& options, const Bundle& bundle,
                   Diagnostics& diagnostics) {
  const Folder folder(bundle.files(), folder_of_kit(file, bundle));
  Kit kit{file.stem().string(), folder, std::make_shared<DataFiles>(folder, options.settings)};
  if (kit.name == "." || kit.name == "..")
    fail({}, fmt::format("'{}' cannot name an output folder", kit.name), "rename the file");
  kit.is_lone_deck = true;
  if (!options.decks.language.empty()) kit.language = options.decks.language;
  kit.title = kit.name;
  kit.fonts.files = font_files_in(kit.folder);
  add_common_texts(kit, bundle, diagnostics);

  DeckContext context = deck_context(kit, usual_front(kit) == kDefaultCard);
  context.name_for = [](const std::optional<std::string>& sheet) { return sheet.value_or("cards"); };
  const bool is_by_sheet = !options.decks.sheets.empty();
  for (DeckFile& deck :
       read_deck_file(bundle.files(), file, options.decks, context, kit.catalogue, diagnostics)) {
    const std::string id = is_by_sheet ? part_id_for(deck.sheet, kit) : "cards";
    const Value title = is_by_sheet ? deck.sheet : kit.catalogue.phrase("deck.title");
    Piece piece = add_deck(std::move(deck), kit, {});
    if (options.decks.runs_on) piece.run_on_to_back();
    kit.parts.push_back({id, title, {}, "card", {std::move(piece)}, {}});
  }
  require_chosen_columns(options.decks.columns, decks_of(kit));
  kit.data->require_settings_used(diagnostics);
  diagnostics.stop_on_error();
  if (kit.decks.size() == 1) kit.values.emplace_back("cards", kit.decks.front()->cards);
  add_totals(kit);
  add_extra_parts(kit);
  return kit;
}

}  // namespace

bool is_lone_deck(const std::string& name, const FileSystem& files) {
  return is_spreadsheet(name) && files.kind_of(name) != Kind::folder;
}

Names Bundle::kits() const {
  Names names;
  for (const FileSystem::Entry& entry : files_->list(data().root())) {
    if (files_->kind_of(entry.path / "kit.yaml") == Kind::file)
      names.push_back(entry.path.filename().string());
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

Record Kit::offered_values(const Workers& workers, Diagnostics& diagnostics) const {
  Record all = values;
  all.insert(all.end(), {{"kit", Record{{"title", title}, {"name", name}}}, {"text", catalogue.texts()}});
  if (game_values)
    diagnostics.attempt(
        [&] { std::ranges::move(game_values(workers, diagnostics), std::back_inserter(all)); });
  return all;
}

/// A bundled name means the bundled kit wherever the command runs; `./name` means the folder.
fs::path folder_of_kit(const std::string& name, const Bundle& bundle) {
  if (bundle.has_kit(name)) return bundle.data().root() / name;
  if (is_lone_deck(name, bundle.files()))
    return fs::path(name).has_parent_path() ? fs::path(name).parent_path() : ".";

  if (bundle.files().kind_of(name) == Kind::folder) return name;
  if (fs::path(name).filename() == "kit.yaml" && bundle.files().kind_of(name) == Kind::file)
    return fs::path(name).parent_path() / ".";
  const Names bundled = bundle.kits();
  const auto meant = nearest(name, bundled);
  fail({}, fmt::format("there is no kit '{}'", name),
       meant ? suggest(name, bundled)
             : fmt::format(
                   "name a folder with a kit.yaml, a .csv, .tsv, .xlsx or .ods file, or a bundled kit: {}",
                   either(bundled)));
}

Kit load_kit(const std::string& name, const LoadOptions& options, const Bundle& bundle,
             Diagnostics& diagnostics) {
  if (is_lone_deck(name, bundle.files())) return load_lone_deck(name, options, bundle, diagnostics);
  if (!options.decks.sheets.empty())
    fail_usage(fmt::format("--sheet is for a lone workbook, and '{}' is a kit", name),
               "give its part a 'sheet' in kit.yaml");
  if (!options.decks.language.empty())
    fail_usage(fmt::format("--source-lang is for a lone deck, and '{}' is a kit", name),
               "give it a 'language' in kit.yaml");
  const fs::path root = folder_of_kit(name, bundle);
  const Folder folder(bundle.files(), root);
  Kit kit{bundle.files().real_path(root).filename().string(), folder,
          std::make_shared<DataFiles>(folder, options.settings, options.stand_ins)};
  static_cast<void>(folder.require("kit.yaml"));
  const Node manifest = kit.data->find("kit.yaml", diagnostics).value();
  require_format(manifest);
  diagnostics.attempt([&] {
    read_manifest(manifest, options.decks, kit, diagnostics);
    if (has_script(kit)) add_decks_of_script(kit, options.decks, diagnostics);
    require_chosen_columns(options.decks.columns, decks_of(kit));
  });

  const std::size_t errors_before = diagnostics.errors();
  diagnostics.attempt([&] { read_glossary(kit, diagnostics); });
  diagnostics.attempt([&] { kit.fonts.files = font_files_in(kit.folder); });
  add_common_texts(kit, bundle, diagnostics);
  for (const std::string& file : kit.folder.list("text", ".yaml")) {
    diagnostics.attempt([&] {
      kit.catalogue.add_texts(kit.data->find("text/" + file + ".yaml", diagnostics).value(), diagnostics);
    });
  }
  // A message that could not be read would be reported again as missing.
  if (diagnostics.errors() == errors_before)
    diagnostics.attempt([&] { read_game_files(kit, options, diagnostics); });
  diagnostics.attempt([&] {
    if (const auto path = kit.folder.find("rulebook.md"))
      std::ranges::move(read_rulebook(read_source(kit.folder.files(), *path), kit.catalogue, diagnostics),
                        std::back_inserter(kit.values));
  });
  diagnostics.stop_on_error();
  kit.data->require_settings_used(diagnostics);
  diagnostics.stop_on_error();
  if (has_script(kit)) add_parts_of_script(kit, manifest.find("parts") != nullptr);
  add_totals(kit);
  add_extra_parts(kit);
  return kit;
}

}  // namespace hustings
