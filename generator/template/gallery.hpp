#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "generator/input/files.hpp"
#include "generator/input/picture.hpp"

namespace hustings {

/// The pictures that a kit can name. Each is read once, and threads may share it.
class Gallery {
 public:
  /// Earlier folders win. Each may have `icons` and `art` in it.
  explicit Gallery(std::vector<Folder> folders);

  const Names& icons() const { return icons_; }
  bool has_icon(const std::string& name) const;
  /// The icon or picture of this name, with or without its ending.
  std::shared_ptr<const Picture> picture(const std::string& name, const Location& where,
                                         Diagnostics& diagnostics) const;
  /// Whether any has been read so far.
  bool has_bitmaps() const { return has_bitmaps_; }

 private:
  struct Entry {
    std::shared_ptr<const Picture> picture;
    Diagnostics problems;
  };

  std::filesystem::path locate(const std::string& name, const Location& where) const;

  std::vector<Folder> folders_;
  Names icons_;
  mutable std::mutex lock_;
  mutable std::map<std::filesystem::path, Entry> entries_;
  mutable std::map<std::string, std::filesystem::path> paths_;
  mutable std::atomic<bool> has_bitmaps_ = false;
};

}  // namespace hustings
