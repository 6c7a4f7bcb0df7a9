#include "generator/kit/picture_finder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/formats/pictures/picture.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// In the order in which they are tried.
Names candidates(const std::string& name, const Names& subfolders) {
  Names all;
  for (const std::string& subfolder : subfolders) {
    for (const std::string& ending : names_a_picture(name) ? Names{""} : picture_endings())
      all.push_back(fmt::format("{}{}{}", subfolder, name, ending));
  }
  return all;
}

}  // namespace

std::optional<fs::path> PictureFinder::find(const std::string& name, const Location& where,
                                            bool may_be_bundled) const {
  const Folder& kit = folders_.front();
  Names usual = candidates(name, {"", "icons/", "art/"});
  for (const Folder& folder : std::span(folders_).first(may_be_bundled ? folders_.size() : 1)) {
    for (const std::string& each : usual) {
      if (auto path = folder.find(each, where)) return path;
    }
  }
  const Names further =
      candidates(name, {"images/", "img/", "pictures/", "assets/", "graphics/", "svg/", "png/"});
  for (const std::string& each : further) {
    if (auto path = kit.find(each, where)) return path;
  }
  usual.insert(usual.end(), further.begin(), further.end());
  for (const std::string& each : usual) {
    const Names alike = spellings_of(each);
    if (alike.size() > 1)
      fail(where, fmt::format("the picture '{}' could be {}", name, either(alike)), "write its name exactly");
    if (alike.size() == 1) return kit.find(alike.front(), where);
  }
  return std::nullopt;
}

Names PictureFinder::spellings_of(const fs::path& name) const {
  const Folder& kit = folders_.front();
  const std::scoped_lock guard(lock_);
  Names found{""};
  for (const fs::path& step : name.lexically_normal()) {
    Names further;
    for (const std::string& folder : found) {
      const auto [listing, is_new] = listings_.try_emplace(folder);
      if (is_new) {
        for (const FileSystem::Entry& entry : kit.files().list(kit.root() / folder)) {
          const std::string own = entry.path.filename().string();
          if (is_utf8(own)) listing->second.emplace(folded(own), own);
        }
      }
      const auto [first, last] = listing->second.equal_range(folded(step.string()));
      for (auto match = first; match != last; ++match)
        further.push_back((fs::path(folder) / match->second).string());
    }
    found = std::move(further);
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace hustings
