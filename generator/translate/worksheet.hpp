// A catalogue as a spreadsheet, with a row for each entry that is not obsolete.

#pragma once

#include <filesystem>
#include <string>

#include "generator/formats/po.hpp"

namespace hustings {

std::string write_worksheet(const PoFile& catalogue);

/// `stored` is the catalogue that it was exported from. A stale row stays stale until its status is cleared
/// or its text is changed.
PoFile read_worksheet(const FileSystem& files, const std::filesystem::path& path, const PoFile& stored,
                      Diagnostics& diagnostics);

}  // namespace hustings
