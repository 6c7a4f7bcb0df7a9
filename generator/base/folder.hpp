// Keeping a kit to its own folder.

#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "generator/base/files.hpp"
#include "generator/base/suggest.hpp"

namespace hustings {

/// A folder that a kit may read, and that its names cannot lead out of.
class Folder {
 public:
  /// `files` must outlive it.
  Folder(const FileSystem& files, std::filesystem::path root) : files_(&files), root_(std::move(root)) {}

  /// The file, if there is one. An absolute name, `..` or a link that leads out is an error at `asked_at`.
  std::optional<std::filesystem::path> find(const std::string& name, const Location& asked_at = {}) const;
  /// Where to write a file of this name, which no link may lead out either.
  std::filesystem::path place_for(const std::string& name) const;
  /// These two are for a file that must exist.
  std::filesystem::path require(const std::string& name, const Location& asked_at = {}) const;
  SourcePtr read(const std::string& name, const Location& asked_at = {}) const;
  /// The files below `subfolder` that end in `extension`, relative to it and without that ending.
  Names list(const std::string& subfolder, const std::string& extension) const;

  const FileSystem& files() const { return *files_; }
  const std::filesystem::path& root() const { return root_; }

 private:
  const FileSystem* files_;
  std::filesystem::path root_;
};

}  // namespace hustings
