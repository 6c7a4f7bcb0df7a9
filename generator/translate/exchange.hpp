// Exporting and importing catalogues.

#pragma once

#include <filesystem>
#include <string>

#include "generator/pipeline/workspace.hpp"
#include "generator/translate/locales.hpp"
#include "generator/translate/offered.hpp"

namespace hustings {

struct ExportRequest {
  Names parts{};           ///< Only what prints in these, if there are any.
  bool wants_all = false;  ///< Whether it has the entries that are not offered too.
};

struct ImportRequest {
  bool is_strict = false;   ///< Whether a warning fails it too.
  bool is_partial = false;  ///< Whether faulty entries are set aside, and the rest are stored.
};

/// Whether a file's name is that of a template, which has no language.
bool is_pot(const std::filesystem::path& file);

/// Hands catalogues to translators, and takes them back.
class Exchange {
 public:
  Exchange(const Kit& kit, const Workspace& workspace, const Locales& locales, Diagnostics& diagnostics)
      : kit_(kit), workspace_(workspace), locales_(locales), diagnostics_(diagnostics) {}

  /// Writes a file of the kind that its name says, with what is stored and the work in that file if it
  /// exists.
  Progress export_to(const std::filesystem::path& file, const std::string& tag,
                     const ExportRequest& request) const;

  /// Checks a translator's file, and stores it only if it passes.
  Progress import_from(const std::filesystem::path& file, const std::string& tag,
                       const ImportRequest& request) const;

 private:
  /// A translator's file, merged with the kit.
  PoFile read(const std::filesystem::path& file, const std::string& tag, const PoFile& stored) const;
  void require_this_kit(const PoFile& given, const std::filesystem::path& file) const;
  /// That over what is stored.
  PoFile combined(const PoFile& given, const PoFile& stored) const;
  PoFile blank_template(const std::filesystem::path& file, const std::string& tag) const;

  const Kit& kit_;
  const Workspace& workspace_;
  const Locales& locales_;

  Diagnostics& diagnostics_;
};

}  // namespace hustings
