#include "generator/base/spool.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>

#include "generator/base/diagnostic.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMostInMemory = std::size_t{8} << 20U;

[[noreturn]] void refuse(std::error_code cause = {errno, std::generic_category()}) {
  throw Error({fmt::format("cannot use a temporary file: {}", cause.message()),
               {},
               "TMPDIR names the folder for those"},
              Fault::output);
}

int open_nameless_file() {
  std::error_code problem;
  std::string path = (std::filesystem::temp_directory_path(problem) / "hustings-XXXXXX").string();
  if (problem) refuse(problem);
  const int file = mkostemp(path.data(), O_CLOEXEC);
  if (file < 0) refuse();
  unlink(path.c_str());
  return file;
}

}  // namespace

Spool::~Spool() {
  if (file_ >= 0) close(file_);
}

Spool::Range Spool::append(std::string_view bytes) {
  const std::scoped_lock guard(lock_);
  if (latest_.size() + bytes.size() > kMostInMemory) spill();
  const Range range{spilled_ + latest_.size(), bytes.size()};
  latest_ += bytes;
  return range;
}

void Spool::spill() {
  if (file_ < 0) file_ = open_nameless_file();
  for (std::size_t done = 0; done < latest_.size();) {
    const ssize_t written =
        pwrite(file_, &latest_[done], latest_.size() - done, static_cast<off_t>(spilled_ + done));
    if (written < 0 && errno != EINTR) refuse();
    if (written > 0) done += static_cast<std::size_t>(written);
  }
  spilled_ += latest_.size();
  latest_.clear();
}

std::string Spool::read(Range range) const {
  const std::scoped_lock guard(lock_);
  const std::size_t in_file = range.start < spilled_ ? std::min(range.size, spilled_ - range.start) : 0;
  std::string bytes(in_file, '\0');
  for (std::size_t done = 0; done < in_file;) {
    const ssize_t count = pread(file_, &bytes[done], in_file - done, static_cast<off_t>(range.start + done));
    if (count == 0) refuse(std::make_error_code(std::errc::io_error));
    if (count < 0 && errno != EINTR) refuse();
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  if (in_file < range.size) bytes.append(latest_, range.start + in_file - spilled_, range.size - in_file);
  return bytes;
}

std::size_t Spool::size() const {
  const std::scoped_lock guard(lock_);
  return spilled_ + latest_.size();
}

}  // namespace hustings
