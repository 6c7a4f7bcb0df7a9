// What a kit hands to the reader of its game.

#pragma once

#include <functional>
#include <optional>

#include "generator/base/folder.hpp"
#include "generator/kit/decks/deck_file.hpp"
#include "generator/l10n/catalogue.hpp"

namespace hustings {

using ExamplesReader = std::function<std::optional<Node>()>;

/// What a game is read from. Its reader adds the game's names and texts to the catalogue.
struct GameFiles {
  const Folder& folder;
  const Node& rules;  ///< rules.yaml, with `--set` applied.
  /// Another file that the game is played from, by its name without `.yaml`. A recorded game carries all
  /// those.
  std::function<std::optional<Node>(const std::string&)> find;
  Catalogue& catalogue;
  Diagnostics& diagnostics;
  std::vector<std::shared_ptr<const DeckFile>> decks{};  ///< The kit's, as it is now.
  /// Has recorded games carry something more, for `find` to give back. It is empty when one is being read.
  std::function<void(const std::string&, Node)> keep{};
  /// Reads examples.yaml, if there is one. It may be kept, and is empty for a recorded game too.
  ExamplesReader read_examples{};

  /// One that must be there.
  Node read(const std::string& name) const;
};

}  // namespace hustings
