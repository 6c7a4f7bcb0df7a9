// Noticing when a file that has been read changes.

#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "generator/base/file_system.hpp"

namespace hustings {

/// Notes each path that is asked about, even one that leads nowhere. So just what a kit depends on is
/// watched, wherever it lies. Looking works on shared and network folders too, where notifications do not.
class WatchedFiles final : public FileSystem {
 public:
  /// `files` must outlive it.
  explicit WatchedFiles(const FileSystem& files) : files_(files) {}

  Kind kind_of(const std::filesystem::path& path) const override;
  std::string read(const std::filesystem::path& path, std::uintmax_t limit) const override;
  std::vector<Entry> list(const std::filesystem::path& folder) const override;
  std::filesystem::path real_path(const std::filesystem::path& path) const override {
    return files_.real_path(path);
  }
  std::filesystem::file_time_type changed_at(const std::filesystem::path& path) const override;

  /// Nothing if all is as it was first found. Otherwise a number, which stays the same until more changes.
  std::optional<std::size_t> changes() const;
  bool has_read(const std::filesystem::path& path) const;

 private:
  struct Stamp {
    Kind kind = Kind::none;
    std::filesystem::file_time_type changed{};  ///< Of a file.

    bool operator==(const Stamp&) const = default;
  };
  struct Seen {
    Stamp stamp;
    bool was_read = false;
  };
  struct Listing {
    std::filesystem::file_time_type changed;
    std::size_t names = 0;  ///< A hash of them.
  };

  Stamp stamp_of(const std::filesystem::path& path) const;
  Stamp note(const std::filesystem::path& path, bool is_read) const;

  const FileSystem& files_;
  mutable std::mutex lock_;
  mutable std::map<std::filesystem::path, Seen> paths_;
  mutable std::map<std::filesystem::path, Listing> folders_;
};

}  // namespace hustings
