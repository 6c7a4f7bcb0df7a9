#include "generator/studio/watched_files.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// Editors keep their locks and backups beside a file, and those are no change.
std::size_t hash_of_names(const std::vector<FileSystem::Entry>& entries) {
  std::size_t sum = 0;
  for (const FileSystem::Entry& entry : entries) {
    const std::string name = entry.path.filename().string();
    if (!name.starts_with('.') && !name.starts_with("~$") && !name.ends_with('~'))
      sum += std::hash<std::string>()(name);
  }
  return sum;
}

}  // namespace

WatchedFiles::Stamp WatchedFiles::stamp_of(const fs::path& path) const {
  const Kind kind = files_.kind_of(path);
  return {kind, kind == Kind::file ? files_.changed_at(path) : fs::file_time_type()};
}

/// The stamp is taken before the file is read, so a save in between is not missed.
WatchedFiles::Stamp WatchedFiles::note(const fs::path& path, bool is_read) const {
  const Stamp stamp = stamp_of(path);
  const std::scoped_lock guard(lock_);
  Seen& seen = paths_.emplace(path, Seen{stamp}).first->second;
  seen.was_read = seen.was_read || is_read;
  return stamp;
}

FileSystem::Kind WatchedFiles::kind_of(const fs::path& path) const { return note(path, false).kind; }

std::string WatchedFiles::read(const fs::path& path, std::uintmax_t limit) const {
  note(path, true);
  return files_.read(path, limit);
}

fs::file_time_type WatchedFiles::changed_at(const fs::path& path) const { return note(path, true).changed; }

std::vector<FileSystem::Entry> WatchedFiles::list(const fs::path& folder) const {
  const fs::file_time_type changed = files_.changed_at(folder);
  std::vector<Entry> entries = files_.list(folder);
  const std::scoped_lock guard(lock_);
  folders_.emplace(folder, Listing{changed, hash_of_names(entries)});
  return entries;
}

std::optional<std::size_t> WatchedFiles::changes() const {
  std::unique_lock guard(lock_);
  const std::vector<std::pair<fs::path, Seen>> paths(paths_.begin(), paths_.end());
  const std::vector<std::pair<fs::path, Listing>> folders(folders_.begin(), folders_.end());
  guard.unlock();

  std::optional<std::size_t> state;
  const auto add = [&](std::size_t number) { state = state.value_or(0) * 31 + number; };
  for (const auto& [path, seen] : paths) {
    const Stamp now = stamp_of(path);
    if (now.kind != seen.stamp.kind || (seen.was_read && now != seen.stamp))
      add(static_cast<std::size_t>(now.changed.time_since_epoch().count()));
  }
  for (const auto& [folder, listing] : folders) {
    if (files_.changed_at(folder) == listing.changed) continue;
    if (const std::size_t names = hash_of_names(files_.list(folder)); names != listing.names) add(names);
  }
  return state;
}

bool WatchedFiles::has_read(const fs::path& path) const {
  const std::scoped_lock guard(lock_);
  const auto seen = paths_.find(path);
  return seen != paths_.end() && seen->second.was_read && seen->second.stamp.kind == Kind::file;
}

}  // namespace hustings
