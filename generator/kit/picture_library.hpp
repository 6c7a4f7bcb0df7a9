// Finding and reading a kit's pictures and icons.

#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "generator/base/folder.hpp"
#include "generator/formats/pictures/picture.hpp"
#include "generator/kit/picture_finder.hpp"

namespace hustings {

/// The pictures that a kit can name. Each is read once, and threads may share it.
class PictureLibrary {
 public:
  /// The kit's folder comes first, and wins. Each may have `icons` and `art` in it.
  /// With `checks_whole`, every bitmap is decoded when it is named, and not only when it is drawn.
  explicit PictureLibrary(std::vector<Folder> folders, bool checks_whole = false);

  const Names& icons() const { return icons_; }
  bool has_icon(const std::string& name) const;
  /// The icon or picture of this name, with or without its ending. `file.svg#id` is a part of a drawing.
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
  /// A file, and which part of it.
  using Place = std::pair<std::filesystem::path, std::string>;
  struct Entry {
    std::mutex lock;
    std::shared_ptr<const Picture> picture;
    Diagnostics problems;
  };

  std::optional<Place> search(const std::string& typed, const Location& where, bool may_be_bundled) const;
  Place locate(const std::string& name, const Location& where) const;
  Picture read(const Place& place, const Location& where, Diagnostics& problems) const;

  std::vector<Folder> folders_;
  PictureFinder finder_;
  bool checks_whole_;
  Names icons_;
  std::map<std::string, std::string> icon_files_;
  mutable std::mutex lock_;
  mutable std::map<Place, Entry> entries_;
  mutable std::map<std::string, Place> places_;
  mutable std::atomic<bool> has_bitmaps_ = false;
};

}  // namespace hustings
