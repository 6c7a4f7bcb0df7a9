#include "generator/formats/picture.hpp"

#include <algorithm>
#include <filesystem>

namespace hustings {

const Names& picture_endings() {
  static const Names kEndings{".svg", ".png", ".jpg", ".jpeg"};
  return kEndings;
}

bool names_a_picture(const std::string& name) {
  return std::ranges::count(picture_endings(), lower_case(std::filesystem::path(name).extension().string())) >
         0;
}

}  // namespace hustings
