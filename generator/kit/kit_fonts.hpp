// A kit's own fonts, and its choices of font for each language.

#pragma once

#include <map>
#include <string>

#include "generator/base/folder.hpp"
#include "generator/formats/node.hpp"

namespace hustings {

/// Each with the time of its last change, so that `--watch` does not go on with an old font.
using FontFiles = std::vector<std::pair<std::string, std::filesystem::file_time_type>>;

/// The fonts that a kit brings, and those that it chooses for each language.
struct KitFonts {
  FontFiles files{};
  /// By language tag and then by a family that templates name: the families to try before it.
  std::map<std::string, std::map<std::string, std::vector<Node>>> by_language{};

  /// A choice for `zh` holds for `zh-Hant` too, unless that has its own.
  Names replacements(const std::string& family, std::string tag) const;
};

/// The font files in a kit's `fonts` folder.
FontFiles font_files_in(const Folder& kit);

}  // namespace hustings
