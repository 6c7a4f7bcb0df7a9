#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/impose/paper.hpp"
#include "generator/kit/kit.hpp"
#include "generator/l10n/wording.hpp"

namespace hustings {

struct BuildRequest {
  enum class Purpose : std::uint8_t { print, trial, survey };
  std::vector<std::shared_ptr<const Language>> languages;
  std::vector<Paper> papers;
  Names parts;  ///< Ids of the kit's parts.
  int jobs = 1;
  Purpose purpose = Purpose::print;
};

struct Pdf {
  std::filesystem::path path;  ///< Below the output folder: kit, language, paper and part.
  std::string bytes;
  std::size_t pages = 0;
  Printed printed{};  ///< On its own pages, and not on those of its contents.
};

/// Makes a kit's PDFs in memory. Throws after recording all that is wrong with any of them.
std::vector<Pdf> build_kit(const Kit& kit, const Bundle& bundle, const BuildRequest& request,
                           Diagnostics& diagnostics);

/// A PDF from a template that is no part of the kit, with `extra` values besides the kit's.
std::string build_report(const Kit& kit, const Bundle& bundle, const std::string& name, const Record& extra,
                         const Paper& paper, Diagnostics& diagnostics);

}  // namespace hustings
