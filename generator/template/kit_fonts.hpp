#pragma once

#include <map>
#include <string>

#include "generator/input/files.hpp"
#include "generator/input/node.hpp"

namespace hustings {

/// The fonts that a kit brings, and those that it chooses for each language.
struct KitFonts {
  Names files{};
  /// By language tag and then by a family that templates name: the families to try before it.
  std::map<std::string, std::map<std::string, std::vector<Node>>> by_language{};

  /// A choice for `zh` holds for `zh-Hant` too, unless that has its own.
  Names replacements(const std::string& family, std::string tag) const;
};

/// The font files in a kit's `fonts` folder.
Names font_files_in(const Folder& kit);

}  // namespace hustings
