#include "generator/kit/kit_fonts.hpp"

namespace hustings {

Names KitFonts::replacements(const std::string& family, std::string tag) const {
  while (!by_language.contains(tag) && tag.find('-') != std::string::npos) tag.resize(tag.rfind('-'));
  Names names;
  if (!by_language.contains(tag) || !by_language.at(tag).contains(family)) return names;
  for (const Node& name : by_language.at(tag).at(family)) names.push_back(name.text);
  return names;
}

FontFiles font_files_in(const Folder& kit) {
  FontFiles files;

  for (const char* ending : {".ttf", ".otf", ".ttc", ".TTF", ".OTF", ".TTC"}) {
    for (const std::string& name : kit.list("fonts", ending)) {
      if (const auto path = kit.find("fonts/" + name + ending))
        files.emplace_back(kit.files().real_path(*path).string(), kit.files().changed_at(*path));
    }
  }
  return files;
}

}  // namespace hustings
