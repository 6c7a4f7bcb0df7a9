// The files that turn a lone spreadsheet into a kit.

#pragma once

#include "generator/kit/kit.hpp"

namespace hustings {

/// The files of a kit that prints what a lone deck prints, with the same message ids.
struct KitFromSheet {
  std::map<std::filesystem::path, std::string> written;  ///< Each with its text.
  std::map<std::filesystem::path, std::filesystem::path>
      copied;  ///< The sheet, and the pictures that it names.
};

/// `lone` was loaded from `sheet` with `options`.
KitFromSheet kit_from_sheet(const Kit& lone, const std::filesystem::path& sheet, const DeckOptions& options,
                            const Bundle& bundle);

}  // namespace hustings
