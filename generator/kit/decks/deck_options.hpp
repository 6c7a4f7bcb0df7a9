// The user's word on how to read a deck's file.

#pragma once

#include "generator/kit/decks/role.hpp"
#include "generator/l10n/cell_conventions.hpp"

namespace hustings {

/// A role that the user gives to a column.
struct ColumnChoice {
  Role role;
  Node header;  ///< Empty or `none` if no column is to have the role.
};

/// How to read a deck's file, from kit.yaml or the command line.
struct DeckOptions {
  std::vector<Node> sheets{};
  std::optional<Node> encoding{};
  std::vector<Node> header{};
  std::vector<ColumnChoice> columns{};  ///< Later ones win.
  CellConventions conventions{};
  std::string language{};  ///< Of a lone deck, as a standard tag. Empty if it is not named.
  bool runs_on = false;    ///< Whether text that is too long goes on to the back.
  bool is_draft = false;   ///< Whether a faulty row is only a warning.

  /// These, with what `others` say in their place or besides.
  DeckOptions overruled_by(const DeckOptions& others) const;
};

/// Those of a piece in kit.yaml.
const Names& deck_option_keys();
DeckOptions read_deck_options(const Fields& piece);
/// Those keys with their values, for kit.yaml.
std::vector<Node> write_deck_options(const DeckOptions& options);

inline Names overflow_names() { return {"none", "back"}; }
/// Whether an `overflow` is `back`. Throws if it is not that or `none`.
bool overflows_to_back(const Node& overflow);

/// The names of the conventions that are on or off.
const Names& markup_switches();
void switch_on(const Node& name, CellConventions& conventions);

}  // namespace hustings
