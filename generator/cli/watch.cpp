#include "generator/cli/watch.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>

#include "generator/formats/pictures/picture.hpp"
#include "generator/kit/decks/deck_file.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// Looking works on shared and network folders too, where notifications do not.
constexpr std::chrono::milliseconds kInterval(150);
/// A lone deck may lie in a home folder. Nearer folders are looked through first.
constexpr std::size_t kMostEntries = 20'000;

using Snapshot = std::map<fs::path, std::pair<fs::file_time_type, std::uintmax_t>>;

bool is_kit_file(const fs::path& file) {
  return is_deck_file(file) || names_a_picture(file) || file.extension() == ".md" ||
         file.extension() == ".po" || file.extension() == ".lua" || file.parent_path().filename() == "fonts";
}

Snapshot look_at(std::vector<fs::path> folders, const fs::path& ignored) {
  Snapshot files;
  std::error_code problem;
  std::size_t entries = 0;
  for (std::size_t next = 0; next < folders.size() && entries < kMostEntries; ++next) {
    for (fs::directory_iterator entry(folders[next], problem), end; entry != end;
         entry.increment(problem), ++entries) {
      const fs::path& path = entry->path();
      if (path.filename().string().starts_with('.')) continue;
      if (entry->is_directory(problem)) {
        if (!entry->is_symlink(problem) && !fs::equivalent(path, ignored, problem)) folders.push_back(path);
      } else if (is_kit_file(path)) {
        files[path] = {entry->last_write_time(problem), entry->file_size(problem)};
      }
    }
  }
  return files;
}

}  // namespace

void watch(const std::vector<fs::path>& folders, const fs::path& ignored, const Invocation& call,
           const std::function<void(const Invocation&)>& work) {
  Snapshot built = look_at(folders, ignored);
  for (bool is_first = true;; is_first = false) {
    Diagnostics diagnostics;
    try {
      work(call.with(diagnostics));
    } catch (const Error& error) {
      if (is_first && error.fault() == Fault::usage) throw;
      for (const Diagnostic& problem : error.diagnostics()) diagnostics.add(problem);
    }
    call.out.flush();
    call.show(diagnostics, "Watching for changes. Ctrl-C stops.\n");
    // An editor may save in several steps, so the files must also have come to rest.
    for (Snapshot before = built;;) {
      std::this_thread::sleep_for(kInterval);
      Snapshot now = look_at(folders, ignored);
      if (now != built && now == before) {
        built = std::move(now);
        break;
      }
      before = std::move(now);
    }
  }
}

}  // namespace hustings
