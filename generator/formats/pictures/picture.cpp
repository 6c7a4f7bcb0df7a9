#include "generator/formats/pictures/picture.hpp"

#include <algorithm>
#include <filesystem>

namespace hustings {

const Names& picture_endings() {
  static const Names kEndings{".svg", ".png", ".jpg", ".jpeg", ".webp"};
  return kEndings;
}

bool names_a_picture(const std::string& name) {
  if (lower_case(name).find(".svg#") != std::string::npos) return true;
  return std::ranges::count(picture_endings(), lower_case(std::filesystem::path(name).extension().string())) >
         0;
}

}  // namespace hustings
