#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "generator/input/diagnostic.hpp"
#include "generator/input/suggest.hpp"

namespace hustings {

inline constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{32} << 20U;

/// `asked_at` is blamed if the file cannot be read.
std::string read_bytes(const std::filesystem::path& path, const Location& asked_at,
                       std::uintmax_t limit = kMaxFileBytes);

/// A file's bytes as text. A byte-order mark overrules `charset`, and with neither it is UTF-8.
SourcePtr decode_source(const std::filesystem::path& path, std::string bytes, const std::string& charset);

/// Reads a text file that is UTF-8, or UTF-16 with a byte-order mark. `asked_at` is blamed if it cannot.
SourcePtr read_source(const std::filesystem::path& path, const Location& asked_at = {});

/// Likewise, but text that is not UTF-8 is taken for Windows-1252, as spreadsheets save it, with a note.
SourcePtr read_legacy_source(const std::filesystem::path& path, Diagnostics& diagnostics);

/// A folder that a kit may read, and that its names cannot lead out of.
class Folder {
 public:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}

  /// The file, if there is one. An absolute name, `..` or a link that leads out is an error at `asked_at`.
  std::optional<std::filesystem::path> find(const std::string& name, const Location& asked_at = {}) const;
  /// Where to write a file of this name, which no link may lead out either.
  std::filesystem::path place_for(const std::string& name) const;
  /// These two are for a file that must exist.
  std::filesystem::path require(const std::string& name, const Location& asked_at = {}) const;
  SourcePtr read(const std::string& name, const Location& asked_at = {}) const;
  /// The files below `subfolder` that end in `extension`, relative to it and without that ending.
  Names list(const std::string& subfolder, const std::string& extension) const;

  const std::filesystem::path& root() const { return root_; }

 private:
  std::filesystem::path root_;
};

}  // namespace hustings
