// From a picture's name to its file.

#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "generator/base/folder.hpp"

namespace hustings {

/// Threads may share it.
class PictureFinder {
 public:
  /// The kit's folder comes first.
  explicit PictureFinder(std::vector<Folder> folders) : folders_(std::move(folders)) {}

  /// The name may lack its ending. Where no file has it exactly, one of the kit's may differ in case, or in
  /// how its accents are stored. Throws at `where` if several do, or if it leads outside the folders.
  std::optional<std::filesystem::path> find(const std::string& name, const Location& where,
                                            bool may_be_bundled) const;

 private:
  /// The names in the kit that are like this one.
  Names spellings_of(const std::filesystem::path& name) const;

  std::vector<Folder> folders_;
  mutable std::mutex lock_;
  mutable std::map<std::filesystem::path, std::multimap<std::string, std::string>>
      listings_;  // By folded name.
};

}  // namespace hustings
