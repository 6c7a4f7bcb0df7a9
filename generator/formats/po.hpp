// Reading and writing gettext catalogues.

#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "generator/base/diagnostic.hpp"
#include "generator/base/file_system.hpp"
#include "generator/base/suggest.hpp"

namespace hustings {

/// An entry of a gettext catalogue.
struct PoEntry {
  std::string context{};
  std::string source{};
  std::string text{};
  bool fuzzy = false;
  bool obsolete = false;
  std::string previous{};  ///< The source that a fuzzy text was written for.
  Names comments{};        ///< The translator's own.
  Names notes{};           ///< For the translator.
  Names references{};
  Names flags{};  ///< Other than `fuzzy`.
  /// Gettext's own plurals. No kit has them, and they are kept so that nothing is lost.
  std::string plural_source{};
  Names plural_texts{};
  Location where{};  ///< Of the text.
};

struct PoFile {
  Names comments{};
  std::vector<std::pair<std::string, std::string>> header{};
  Location header_where{};
  std::vector<PoEntry> entries{};

  /// Empty if there is no such field.
  std::string field(std::string_view name) const;
  void set_field(const std::string& name, const std::string& value);
};

PoFile parse_po(const SourcePtr& source);
/// Reads a file in the charset that its header names.
PoFile read_po(const FileSystem& files, const std::filesystem::path& path);
/// In UTF-8.
std::string write_po(const PoFile& file);

}  // namespace hustings
