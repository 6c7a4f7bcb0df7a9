// Finding and reading a kit's pictures and icons.

#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "generator/base/folder.hpp"
#include "generator/formats/picture.hpp"

namespace hustings {

/// The pictures that a kit can name. Each is read once, and threads may share it.
class PictureLibrary {
 public:
  /// The kit's folder comes first, and wins. Each may have `icons` and `art` in it.
  explicit PictureLibrary(std::vector<Folder> folders);

  const Names& icons() const { return icons_; }
  bool has_icon(const std::string& name) const;
  /// The icon or picture of this name, with or without its ending.
  std::shared_ptr<const Picture> picture(const std::string& name, const Location& where,
                                         Diagnostics& diagnostics) const;
  std::shared_ptr<const Picture> icon(const std::string& name, const Location& where,
                                      Diagnostics& diagnostics) const;
  /// What a draft prints in place of a picture or a character that is missing.
  std::shared_ptr<const Picture> stand_in() const;
  /// The file that `picture` would read, if there is one that a kit may read.
  std::optional<std::filesystem::path> find(const std::string& name, bool may_be_bundled = true) const;

  /// Whether any has been read so far.
  bool has_bitmaps() const { return has_bitmaps_; }

 private:
  struct Entry {
    std::shared_ptr<const Picture> picture;
    Diagnostics problems;
  };

  std::optional<std::filesystem::path> search(const std::string& name, const Location& where,
                                              bool may_be_bundled) const;
  std::filesystem::path locate(const std::string& name, const Location& where) const;

  std::vector<Folder> folders_;
  Names icons_;
  std::map<std::string, std::string> icon_files_;
  mutable std::mutex lock_;
  mutable std::map<std::filesystem::path, Entry> entries_;
  mutable std::map<std::string, std::filesystem::path> paths_;
  mutable std::atomic<bool> has_bitmaps_ = false;
};

}  // namespace hustings
