// Reading a file whole, as bytes or as text.

#pragma once

#include <filesystem>
#include <string>

#include "generator/base/diagnostic.hpp"
#include "generator/base/file_system.hpp"

namespace hustings {

inline constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{32} << 20U;

/// `asked_at` is blamed if the file cannot be read.
std::string read_bytes(const FileSystem& files, const std::filesystem::path& path, const Location& asked_at,
                       std::uintmax_t limit = kMaxFileBytes);

/// A file's bytes as text. A byte-order mark overrules `charset`, and with neither it is UTF-8.
SourcePtr decode_source(const std::filesystem::path& path, const std::string& bytes,
                        const std::string& charset);

/// Reads a text file that is UTF-8, or has a byte-order mark.
SourcePtr read_source(const FileSystem& files, const std::filesystem::path& path,
                      const Location& asked_at = {});

/// Likewise, but text that is not UTF-8 is taken for Windows-1252, as spreadsheets save it, with a note.
SourcePtr read_legacy_source(const FileSystem& files, const std::filesystem::path& path,
                             Diagnostics& diagnostics);

}  // namespace hustings
