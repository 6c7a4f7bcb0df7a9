// From a kit to its PDFs.

#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/pipeline/part_context.hpp"

namespace hustings {

struct BuildRequest {
  std::vector<std::shared_ptr<const Language>> languages;
  std::vector<Paper> papers;
  Names parts;  ///< Ids. Those that the kit lacks are passed over.

  Purpose purpose = Purpose::print;
  PrintOptions options{};
  /// Is told what is being done, and how much of it has been, from any thread.
  std::function<void(const std::string&, std::size_t done, std::size_t all)> progress{};
};

struct Pdf {
  std::filesystem::path path;            ///< Below the output folder: kit, language, paper and part.
  std::shared_ptr<const Spool> bytes{};  ///< Null unless the purpose is to print it.
  std::size_t pages = 0;
  Printed printed{};  ///< On its own pages, and not on those of its contents.
  const Part* part = nullptr;
};

/// Makes a kit's PDFs, and writes none. Throws after recording all that is wrong with any of them.
std::vector<Pdf> build_kit(const Kit& kit, const Workspace& workspace, const BuildRequest& request,
                           Diagnostics& diagnostics);

/// A simulation's report, from a template that is no part of the kit, with `extra` values besides the kit's.
std::shared_ptr<const Spool> build_report(const Kit& kit, const Workspace& workspace, const std::string& name,
                                          const Record& extra,
                                          const std::shared_ptr<const Language>& language, const Paper& paper,
                                          Diagnostics& diagnostics);

/// Warns of the texts among `printed` that a translation leaves in the source language.
void warn_of_untranslated(const Printed& printed, const Language& language, const Kit& kit,
                          Diagnostics& diagnostics);

}  // namespace hustings
