#include "generator/kit/kit_from_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>

#include <algorithm>

#include "generator/formats/yaml.hpp"
#include "generator/kit/deck_pieces.hpp"
#include "generator/kit/decks/assign_roles.hpp"
#include "generator/kit/picture_library.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

Node entry(const std::string& key, const std::string& text) {
  return {.kind = Node::Kind::scalar, .text = text, .key = key};
}

Node entry(const std::string& key, std::vector<Node> entries) {
  return {.kind = Node::Kind::map, .items = std::move(entries), .key = key};
}

/// Every role, however the column came by it.
std::vector<ColumnChoice> roles_written_out(const DeckFile& deck, const DeckOptions& options) {
  std::vector<ColumnChoice> choices;
  std::ranges::copy_if(options.columns, std::back_inserter(choices), is_for_no_column);
  for (const Column& column : deck.columns) {
    if (column.reason != kEmptyColumn && column.language.empty())
      choices.push_back({column.role, entry({}, column.header.text)});
  }
  return choices;
}

/// A template of the sheet's own is kept, and then no role that was inferred may reach it.
Node part_for(const Part& part, const fs::path& sheet, DeckOptions options, bool keeps_template) {
  const DeckFile& deck = *part.pieces.front().file;
  const bool is_by_sheet = !options.sheets.empty();
  std::vector<Node> keys{entry("title", is_by_sheet ? escape_markup(deck.sheet) : "Cards"),
                         entry("stock", "card"), entry("deck", sheet.filename().string())};
  if (!is_by_sheet && sheet.stem() != deck.name) keys.push_back(entry("name", deck.name));
  if (!keeps_template) keys.push_back(entry("template", "card"));
  if (is_by_sheet) options.sheets = {entry({}, deck.sheet)};
  if (keeps_template) {
    std::erase_if(options.columns, [&](const ColumnChoice& choice) {
      const auto is_named = [&](const Column& column) { return names_column(choice, column); };
      return !is_for_no_column(choice) && std::ranges::none_of(deck.columns, is_named);
    });
  } else {
    options.columns = roles_written_out(deck, options);
  }
  std::ranges::move(write_deck_options(options), std::back_inserter(keys));
  return entry(part.id, std::move(keys));
}

/// As lines of comment.
std::string fields_of(const Kit& kit) {
  Names lines;
  for (const auto& deck : kit.decks) {
    for (const Column& column : deck->columns) {
      const bool is_word = std::ranges::all_of(column.name, [](char c) {
        return g_ascii_isalnum(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80U;
      });
      const std::string line = is_word ? fmt::format("#   {{card.{}}}", column.name)
                                       : fmt::format("#   {{card['{}']}}", column.name);
      if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

void add_pictures(const Kit& kit, const Bundle& bundle, std::map<fs::path, fs::path>& files) {
  const PictureLibrary pictures({kit.folder, bundle.templates()});
  const auto add = [&](const Value& cell) {
    const auto path = cell.is_none() ? std::nullopt : pictures.find(cell.as_name({}), false);
    if (path) files.emplace(path->lexically_relative(kit.folder.root().lexically_normal()), *path);
  };
  for (const auto& deck : kit.decks) {
    for (const DeckFile::Design& design : deck->designs) {
      for (const DeckFile::Cell& cell : design.cells) {
        const Column& column = deck->columns[cell.column];
        if (column.role == Role::art || column.form == Column::Form::picture) add(cell.value);
      }
    }
    for (const Value& card : deck->cards) add(card.member("back_art", {}));
  }
}

}  // namespace

KitFromSheet kit_from_sheet(const Kit& lone, const fs::path& sheet, const DeckOptions& options,
                            const Bundle& bundle) {
  const bool keeps_template = usual_front(lone) != kDefaultCard ||
                              lone.folder.find(fmt::format("templates/{}.yaml", kDefaultCard)) ||
                              lone.folder.find("templates/card.yaml");
  std::vector<Node> parts;
  for (const Part* part : lone.parts_among(lone.usual_parts()))
    parts.push_back(part_for(*part, sheet, options, keeps_template));
  const Node manifest =
      entry({}, {entry("format", std::to_string(kFormat)), entry("title", escape_markup(lone.name)),
                 entry("language", lone.language), entry("parts", std::move(parts))});

  const Folder model(bundle.files(), bundle.data().root() / "common" / "from-sheet");
  KitFromSheet kit{{{"kit.yaml", replaced(model.read("kit.txt")->text, "MANIFEST\n", write_yaml(manifest))}},
                   {{sheet.filename(), sheet}}};
  if (!keeps_template)
    kit.written["templates/card.yaml"] = replaced(model.read("card.yaml")->text, "# FIELDS", fields_of(lone));
  add_pictures(lone, bundle, kit.copied);
  return kit;
}

}  // namespace hustings
