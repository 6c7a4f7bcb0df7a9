#include "generator/base/file_system.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace hustings {

namespace fs = std::filesystem;

FileSystem::Kind Disk::kind_of(const fs::path& path) const {
  std::error_code problem;
  const fs::file_status status = fs::status(path, problem);
  if (fs::is_regular_file(status)) return Kind::file;
  if (fs::is_directory(status)) return Kind::folder;
  return fs::exists(fs::symlink_status(path, problem)) ? Kind::other : Kind::none;
}

std::string Disk::read(const fs::path& path, std::uintmax_t limit) const {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::system_error(errno, std::generic_category());
  std::string bytes;
  std::string chunk(std::size_t{1} << 16U, '\0');
  while (file && bytes.size() <= limit) {
    file.read(chunk.data(), static_cast<std::streamsize>(chunk.size()));
    bytes.append(chunk, 0, static_cast<std::size_t>(file.gcount()));
  }
  if (file.bad()) throw std::system_error(std::make_error_code(std::errc::io_error));
  return bytes;
}

std::vector<FileSystem::Entry> Disk::list(const fs::path& folder) const {
  std::vector<Entry> entries;
  std::error_code problem;
  for (fs::directory_iterator entry(folder, problem), end; entry != end; entry.increment(problem))
    entries.push_back({entry->path(), entry->is_symlink(problem)});
  return entries;
}

fs::path Disk::real_path(const fs::path& path) const {
  std::error_code problem;
  return fs::weakly_canonical(fs::absolute(path, problem), problem);
}

fs::file_time_type Disk::changed_at(const fs::path& path) const {
  std::error_code problem;
  return fs::last_write_time(path, problem);
}

}  // namespace hustings
