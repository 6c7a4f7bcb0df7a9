#include "generator/base/staging.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <system_error>
#include <utility>

#include "generator/base/diagnostic.hpp"
#include "generator/base/files.hpp"
#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, std::error_code cause) {
  throw Error({fmt::format("cannot write {}: {}", path.string(), cause.message())}, Fault::output);
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return last_error();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

/// On a file system that cannot refuse in one step, looking first has to do.
void move_without_replacing(const fs::path& from, const fs::path& to, std::error_code& problem) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return;
  problem = last_error();
  if (problem == std::errc::invalid_argument && !fs::exists(to)) fs::rename(from, to, problem);
}

/// As `add_draft` names them: `.NAME.NUMBER.part`.
bool is_draft(const fs::path& file) {
  const std::string number = file.stem().extension().string();
  return file.filename().string().starts_with('.') && file.extension() == ".part" && !number.empty() &&
         whole_number(number.substr(1));
}

/// A run that is killed leaves its drafts. Newer ones may be those of a run that is still going.
void remove_old_drafts(const fs::path& folder) {
  const auto limit = fs::file_time_type::clock::now() - std::chrono::hours(1);
  std::error_code problem;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, problem), end; entry != end;
       entry.increment(problem)) {
    std::error_code ignored;
    if (is_draft(entry->path()) && entry->is_regular_file(ignored) && entry->last_write_time(ignored) < limit)
      fs::remove(entry->path(), ignored);
  }
}

}  // namespace

Staging::Staging(Interruptions& interruptions, Existing existing)
    : interruptions_(interruptions), existing_(existing) {}

Staging::~Staging() {
  std::error_code ignored;
  for (const auto& draft : drafts_) fs::remove(draft.first, ignored);
  for (; !new_folders_.empty(); new_folders_.pop_back()) rmdir(new_folders_.back().c_str());
  if (is_holding_) interruptions_.release();
}

void Staging::make_folder(const fs::path& folder, std::error_code& problem) {
  if (folder.empty() || fs::is_directory(folder, problem)) {
    problem.clear();
    return;
  }
  if (folder.has_relative_path()) make_folder(folder.parent_path(), problem);
  if (!problem && fs::create_directory(folder, problem)) new_folders_.push_back(folder);
}

void Staging::add(const fs::path& path, std::string_view bytes) {
  add_draft(path, [&](int file) { return write_all(file, bytes); });
}

void Staging::add(const fs::path& path, const Spool& bytes) {
  constexpr std::size_t kChunk = std::size_t{1} << 20U;
  add_draft(path, [&](int file) {
    std::error_code problem;
    for (std::size_t start = 0; start < bytes.size() && !problem; start += kChunk)
      problem = write_all(file, bytes.read({start, std::min(kChunk, bytes.size() - start)}));
    return problem;
  });
}

void Staging::add_draft(const fs::path& path, const std::function<std::error_code(int)>& write) {
  if (!std::exchange(is_holding_, true)) interruptions_.hold();
  if (interruptions_.is_pending()) cannot_write(path, std::make_error_code(std::errc::interrupted));
  std::error_code problem;
  if (fs::is_directory(path, problem)) cannot_write(path, std::make_error_code(std::errc::is_a_directory));
  if (fs::is_other(path, problem)) cannot_write(path, std::make_error_code(std::errc::not_supported));
  make_folder(path.parent_path(), problem);
  if (problem) cannot_write(path, problem);
  if (swept_.insert(path.parent_path()).second) remove_old_drafts(path.parent_path());

  // Each build takes a name that no other has, so two at once cannot mix their bytes.
  fs::path draft;
  int file = -1;
  for (int attempt = 0; file < 0; ++attempt) {
    draft = path.parent_path() / fmt::format(".{}.{}.part", path.filename().string(), attempt);
    file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 && errno != EEXIST) cannot_write(path, last_error());
  }
  drafts_.emplace_back(draft, path);
  try {
    problem = write(file);
  } catch (...) {
    close(file);
    throw;
  }
  if (!problem && fdatasync(file) != 0) problem = last_error();
  if (close(file) != 0 && !problem) problem = last_error();
  if (problem) cannot_write(path, problem);
}

void Staging::commit() {
  for (; !drafts_.empty(); drafts_.pop_back()) {
    std::error_code problem;
    if (existing_ == Existing::replace) fs::rename(drafts_.back().first, drafts_.back().second, problem);
    if (existing_ == Existing::refuse)
      move_without_replacing(drafts_.back().first, drafts_.back().second, problem);
    if (problem) cannot_write(drafts_.back().second, problem);
  }
  new_folders_.clear();
}

void write_file(const fs::path& path, std::string_view bytes, Interruptions& interruptions) {
  Staging staging(interruptions);
  staging.add(path, bytes);
  staging.commit();
}

std::optional<std::string> bytes_if_there(const fs::path& path) {
  std::error_code problem;
  return fs::is_regular_file(path, problem) ? std::optional(read_bytes(Disk(), path, {})) : std::nullopt;
}

void replace_unchanged(const fs::path& path, const std::optional<std::string>& before, std::string_view bytes,
                       Interruptions& interruptions) {
  Staging staging(interruptions);
  staging.add(path, bytes);
  const Handle<DIR, closedir> folder(opendir(fs::absolute(path).parent_path().c_str()));
  if (folder) flock(dirfd(folder.get()), LOCK_EX);  // Where there are no locks, the comparison still helps.
  if (bytes_if_there(path) != before)
    throw Error(
        {fmt::format("{} changed meanwhile, so it was left alone", path.string()), {}, "run this again"},
        Fault::output);
  staging.commit();
}

}  // namespace hustings
