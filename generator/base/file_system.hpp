// The one way in which a kit's files are read.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace hustings {

/// Where kits are read from. Threads may share one.
class FileSystem {
 public:
  /// What a path leads to, through any links. A link that leads nowhere is `other`.
  enum class Kind : std::uint8_t { none, file, folder, other };
  struct Entry {
    std::filesystem::path path;
    bool is_link = false;
  };

  virtual ~FileSystem() = default;
  virtual Kind kind_of(const std::filesystem::path& path) const = 0;
  /// Stops soon after `limit` bytes. Throws `std::system_error`.
  virtual std::string read(const std::filesystem::path& path, std::uintmax_t limit) const = 0;
  /// What is directly in a folder, in any order. Nothing if it cannot be read.
  virtual std::vector<Entry> list(const std::filesystem::path& folder) const = 0;
  /// Absolute, and with no links in the part that exists.
  virtual std::filesystem::path real_path(const std::filesystem::path& path) const = 0;
  virtual std::filesystem::file_time_type changed_at(const std::filesystem::path& path) const = 0;
};

/// The machine's own files.
class Disk : public FileSystem {
 public:
  Kind kind_of(const std::filesystem::path& path) const override;
  std::string read(const std::filesystem::path& path, std::uintmax_t limit) const override;
  std::vector<Entry> list(const std::filesystem::path& folder) const override;
  std::filesystem::path real_path(const std::filesystem::path& path) const override;
  std::filesystem::file_time_type changed_at(const std::filesystem::path& path) const override;
};

}  // namespace hustings
