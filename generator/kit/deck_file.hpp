#pragma once

#include <filesystem>

#include "generator/kit/kit.hpp"

namespace hustings {

/// The cards of a spreadsheet, or of a YAML list with the same columns.
struct DeckFile {
  List cards;  ///< With each copy.
  bool has_backs = false;
  std::vector<Node> other_columns;  ///< Those that the default card does not read.
  Location where;
};

bool is_deck_file(const std::filesystem::path& path);

/// Its messages' ids start with `name`. `tab` is a workbook's sheet, or null.
DeckFile read_deck_file(const std::filesystem::path& file, const Node* tab, const std::string& name,
                        Catalogue& catalogue, Diagnostics& diagnostics);

/// A piece that prints the list `name` on the default templates.
Piece default_piece(const DeckFile& deck, const std::string& name);

}  // namespace hustings
