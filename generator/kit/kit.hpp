#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "generator/games/ruleset.hpp"
#include "generator/input/files.hpp"
#include "generator/l10n/catalogue.hpp"
#include "generator/template/kit_fonts.hpp"

namespace hustings {

inline constexpr int kMaxDeck = 20'000;

/// The kits and templates that come with Hustings.
struct Bundle {
  std::filesystem::path root;

  Folder data() const { return Folder(root / "data"); }
  Folder templates() const { return Folder(root / "templates"); }
  Names kits() const;
};

/// A name in a file, which is looked up later.
struct Reference {
  std::string name;
  Location where;
};

/// Pages from one template, and how they go on paper.
struct Piece {
  Reference front;
  Reference back{};  ///< Only a deck has one.
  Reference deck{};  ///< The list that has an item for each card.
  bool poster = false;
  bool two_sided = false;
};

/// One PDF of a kit.
struct Part {
  std::string id;
  Value title;
  Value note;
  Value stock;
  std::vector<Piece> pieces;
  std::vector<Reference> contents;  ///< The other parts that follow its own pages.
};

/// A kit whose files have been read and found sound.
struct Kit {
  std::string name;
  Folder folder;
  std::string language = "en";
  std::string currency = "USD";
  Value title{};
  std::vector<Part> parts{};
  Catalogue catalogue{};
  Record values{};  ///< Those that come from no ruleset: the rulebook, or a lone deck's cards.
  std::unique_ptr<Ruleset> ruleset{};  ///< Null if the kit has no rules.yaml.

  KitFonts fonts{};
  bool is_lone_deck = false;
  std::map<std::string, std::string> glossary{};  ///< What each term means, by its message's id.
  Node game_files{Node::Kind::map};  ///< What the ruleset was read from, by name without `.yaml`.

  const Part* find_part(const std::string& id) const;
  Names part_ids() const;
  /// All that its templates and messages can name, in any language. `jobs` is for those that are simulated.
  Record offered_values(int jobs, Diagnostics& diagnostics) const;
};

/// Loads a bundled kit by name, a folder with a kit.yaml, or a lone spreadsheet. `settings` are `--set`
/// arguments. Throws after recording all that is wrong with it.
Kit load_kit(const std::string& name, const Names& settings, const Bundle& bundle, Diagnostics& diagnostics);

}  // namespace hustings
