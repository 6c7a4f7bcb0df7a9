#include "generator/export/leftovers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// A part's id with its suffixes.
std::string stem_of(const std::string& file) { return file.substr(0, file.find_first_of("./")); }

}  // namespace

void note_leftovers(const Exported& made, const Kit& kit, Diagnostics& diagnostics) {
  std::set<std::string> stems;
  for (const std::string& file : made.files) stems.insert(stem_of(file));
  const auto is_another_exports = [&](const std::string& file) {
    const std::string stem = stem_of(file);
    const auto is_of = [&](const std::string& id) { return stem == id || stem.starts_with(id + "-"); };
    return !stems.contains(stem) &&
           (is_of(stem_of(kit.name)) || std::ranges::any_of(kit.parts, is_of, &Part::id));
  };
  Names left;
  std::error_code problem;
  for (fs::recursive_directory_iterator entry(made.folder, problem), end; entry != end;
       entry.increment(problem)) {
    const std::string file = entry->path().lexically_relative(made.folder).generic_string();
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (entry->is_regular_file(problem) && !is_hidden && !made.files.contains(file) &&
        !is_another_exports(file))
      left.push_back(file);
  }
  if (left.empty()) return;
  std::ranges::sort(left);
  diagnostics.add(
      {.message = fmt::format("{} also has files that this export does not make", made.folder.string()),
       .hint = "delete them before you upload the folder",
       .severity = Diagnostic::Severity::note,
       .details = left});
}

}  // namespace hustings
