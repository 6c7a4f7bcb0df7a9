#include "generator/impose/paper.hpp"

#include <fmt/format.h>

namespace hustings {

std::string name_of(const Paper& paper) {
  if (!paper.id.empty()) return std::string(paper.id);
  const auto in_mm = [](Length side) { return std::round(side.mm() * 10) / 10; };
  return fmt::format("{:g}x{:g}mm", in_mm(paper.size.width), in_mm(paper.size.height));
}

std::vector<std::string> paper_ids() {
  std::vector<std::string> ids;
  ids.reserve(kNamedPapers.size());
  for (const Paper& paper : kNamedPapers) ids.emplace_back(paper.id);
  return ids;
}

}  // namespace hustings
