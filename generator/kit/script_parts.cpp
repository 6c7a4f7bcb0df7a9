#include "generator/kit/script_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/kit/deck_pieces.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

constexpr const char* kReferee = "referee";

std::string all_lua(const Kit& kit) {
  std::string text;
  // A file that cannot be read is told of if it is required.
  for (const std::string& name : kit.folder.list("", ".lua"))
    Diagnostics().attempt([&] { text += kit.folder.read(name + ".lua")->text + "\n"; });
  return text;
}

bool is_unread_deck(const fs::path& file, const Kit& kit, const std::string& lua) {
  static const Names kOthers{"kit", "rules", kReferee, "examples", "glossary"};
  const std::string name = file.stem().string();
  const auto is_read = [&](const auto& deck) { return deck->name == name || deck->file == file.string(); };
  if (!is_deck_file(file) || std::ranges::any_of(kit.decks, is_read)) return false;
  return (file.extension() != ".yaml" || std::ranges::count(kOthers, name) == 0) && names_deck(lua, name);
}

}  // namespace

bool has_script(const Kit& kit) { return kit.folder.find("rules.lua") && kit.folder.find("rules.yaml"); }

void add_decks_of_script(Kit& kit, const DeckOptions& options, Diagnostics& diagnostics) {
  const std::string lua = all_lua(kit);
  const bool lists_parts = !kit.parts.empty();
  std::vector<fs::path> files;
  for (const FileSystem::Entry& entry : kit.folder.files().list(kit.folder.root()))
    files.push_back(entry.path);
  std::ranges::sort(files);
  for (const fs::path& file : files) {
    if (!is_unread_deck(file, kit, lua)) continue;
    DeckContext context = deck_context(kit, usual_front(kit) == kDefaultCard);
    context.name_for = [&](const std::optional<std::string>& /*sheet*/) { return file.stem().string(); };
    const fs::path path = kit.folder.require(file.filename().string());
    for (DeckFile& deck :
         read_deck_file(kit.folder.files(), path, options, context, kit.catalogue, diagnostics)) {
      const std::string name = deck.name;
      const Piece piece = add_deck(std::move(deck), kit, {});
      kit.parts.push_back({part_id_for(name, kit), name, {}, "card", {piece}, {}, lists_parts});
    }
  }
}

void add_parts_of_script(Kit& kit, bool lists_parts) {
  if (!kit.catalogue.messages().contains("text.referee-sheet.title"))
    return;  // The script is not its ruleset.
  if (!lists_parts && kit.folder.find("rulebook.md") && kit.find_part("rules") == nullptr) {
    const Piece book{.front = {"rulebook", {}}, .two_sided = true};
    kit.parts.insert(kit.parts.begin(),
                     {"rules", kit.catalogue.phrase("book.title"), {}, "paper", {book}, {}});
  }
  const auto prints_sheet = [](const Part& part) {
    const auto is_sheet = [](const Piece& piece) { return piece.front.name == kReferee; };
    return part.id == kReferee || std::ranges::any_of(part.pieces, is_sheet);
  };
  if (!kit.folder.find("referee.yaml") || std::ranges::any_of(kit.parts, prints_sheet)) return;
  const Piece sheet{.front = {kReferee, {}}};
  kit.parts.push_back({kReferee, kit.catalogue.phrase("referee-sheet.title"), {}, "paper", {sheet}, {}});
}

}  // namespace hustings
