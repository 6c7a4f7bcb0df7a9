// Exporting and importing catalogues.

#pragma once

#include <filesystem>
#include <string>

#include "generator/pipeline/workspace.hpp"
#include "generator/translate/locales.hpp"
#include "generator/translate/merge.hpp"

namespace hustings {

/// Hands catalogues to translators, and takes them back.
class Exchange {
 public:
  Exchange(const Kit& kit, const Workspace& workspace, const Locales& locales, Diagnostics& diagnostics)
      : kit_(kit), workspace_(workspace), locales_(locales), diagnostics_(diagnostics) {}

  /// Writes a `.po` or `.csv` with all that is stored, and with the work in that file if it exists.
  Progress export_to(const std::filesystem::path& file, const std::string& tag) const;

  /// Checks a translator's file, and stores it only if it passes. With `strict`, a warning fails it too.
  Progress import_from(const std::filesystem::path& file, const std::string& tag, bool strict) const;

 private:
  /// The file's work over what is stored.
  PoFile combined(const std::filesystem::path& file, const std::string& tag) const;
  void add_notes(PoFile& catalogue) const;

  const Kit& kit_;
  const Workspace& workspace_;
  const Locales& locales_;

  Diagnostics& diagnostics_;
};

}  // namespace hustings
