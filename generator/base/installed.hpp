// Finding what is installed with the program.

#pragma once

#include <filesystem>

namespace hustings {

/// `path` beside the program, as a build has it, or else beside its folder, as an installation has it.
inline std::filesystem::path installed_path(const std::filesystem::path& path) {
  std::error_code problem;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", problem).parent_path();
  return std::filesystem::exists(folder / path, problem) ? folder / path : folder.parent_path() / path;
}

}  // namespace hustings
