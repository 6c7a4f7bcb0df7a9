// A kit and its parts, and loading one.

#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/parallel.hpp"
#include "generator/base/folder.hpp"
#include "generator/formats/page_format.hpp"
#include "generator/kit/decks/card_selection.hpp"
#include "generator/kit/decks/deck_file.hpp"
#include "generator/kit/game_files.hpp"
#include "generator/kit/kit_fonts.hpp"
#include "generator/l10n/catalogue.hpp"

namespace hustings {

/// The kits and templates that come with Hustings.
class Bundle {
 public:
  Bundle(const FileSystem& files, std::filesystem::path root) : files_(&files), root_(std::move(root)) {}

  /// Where it lies, and users' kits too.
  const FileSystem& files() const { return *files_; }
  Folder data() const { return {*files_, root_ / "data"}; }
  Folder templates() const { return {*files_, root_ / "templates"}; }
  Names kits() const;
  bool has_kit(const std::string& name) const;

 private:
  const FileSystem* files_;
  std::filesystem::path root_;
};

/// A name in a file, which is looked up later.
struct Reference {
  std::string name;
  Location where;
  /// For a card's template: what gives its name, if that depends on the card.
  std::optional<Expression> choice{};
};

/// Pages from one template, and how they go on paper.
struct Piece {
  /// The last three are made from a deck.
  enum class Form : std::uint8_t { pages, poster, booklet, large_print, calibration, cards, tuck_box, proof };

  Form form = Form::pages;
  Reference front{};
  bool two_sided = false;

  Reference back{};
  Reference deck{};  ///< The list that has an item for each card.
  PageFormat format{};
  std::shared_ptr<const DeckFile> file{};  ///< That the list comes from, if it does.
  CardSelection selection{};
  bool boxed = true;  ///< Whether the part `tuck-box` has a box for it.
  Reference box{};
  Value title{};  ///< Of the part that a box or booklet is made from.

  void run_on_to_back() {
    format.runs_on = true;
    two_sided = true;
  }
  bool has_deck() const { return form >= Form::cards; }
};

/// One PDF of a kit.
struct Part {
  std::string id;
  Value title;
  Value note;
  Value stock;
  std::vector<Piece> pieces;
  std::vector<Reference> contents;  ///< The other parts that follow its own pages.
  bool optional = false;            ///< Built only when it is named.
  bool is_tagged = false;           ///< For screen readers.

  bool has_cards() const;
  bool is_rulebook() const { return id == "rules" || id == "rulebook"; }
};

/// A kit whose files have been read and found sound.
struct Kit {
  std::string name;
  Folder folder;
  std::shared_ptr<DataFiles> data;
  std::string language = "en";
  std::string currency = "USD";
  Value title{};
  std::vector<Part> parts{};
  Catalogue catalogue{};
  Record values{};  ///< Those that come from no game: the rulebook, the numbers and the decks.
  std::vector<std::shared_ptr<const DeckFile>> decks{};
  std::function<Record(const Workers&, Diagnostics&)> game_values{};  ///< Empty if it has no game.

  KitFonts fonts{};
  bool is_lone_deck = false;
  std::map<std::string, std::string> glossary{};  ///< What each term means, by its message's id.
  Node balance{};                                 ///< That key of kit.yaml, which is empty if there is none.
  Node game_files{Node::Kind::map};               ///< What its game was read from, by name without `.yaml`.

  const Part* find_part(const std::string& id) const;
  /// The ids of those that are not optional.
  Names usual_parts() const;
  /// In the kit's order.
  std::vector<const Part*> parts_among(const Names& ids) const;
  /// All that its templates and messages can name, in any language. `workers` simulate for some of them.
  Record offered_values(const Workers& workers, Diagnostics& diagnostics) const;
};

/// The folder that holds a bundled kit, a kit of one's own or a lone deck.
std::filesystem::path folder_of_kit(const std::string& name, const Bundle& bundle);

/// Whether a name is that of a spreadsheet, and not of a folder.
bool is_lone_deck(const std::string& name, const FileSystem& files);

/// How to read a kit.
struct LoadOptions {
  Names settings{};  ///< The arguments of `--set`.
  DeckOptions decks{};
  /// Is called if the kit has a rules.yaml, once its texts are known.
  std::function<void(const GameFiles&)> read_game{};
  std::map<std::string, SourcePtr> stand_ins{};  ///< Are read in place of the YAML files of these names.
};

/// Loads a bundled kit by name, a folder with a kit.yaml, or a lone spreadsheet. Throws after recording all
/// that is wrong with it.
Kit load_kit(const std::string& name, const LoadOptions& options, const Bundle& bundle,
             Diagnostics& diagnostics);

}  // namespace hustings
