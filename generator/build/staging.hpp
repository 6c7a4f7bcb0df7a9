#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hustings {

/// Writes files beside their places, and moves them in only when all are complete and on the disk.
/// A failure throws with `Fault::output`, and leaves the earlier files as they were.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  /// Removes what was not committed.
  ~Staging();

  void add(const std::filesystem::path& path, std::string_view bytes);
  void commit();

 private:
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> drafts_;  // Each with its place.
};

/// Writes one file in that way.
void write_file(const std::filesystem::path& path, std::string_view bytes);

std::optional<std::string> bytes_if_there(const std::filesystem::path& path);

/// Writes a file that was made from what it held `before`, unless another run has changed it since.
void replace_unchanged(const std::filesystem::path& path, const std::optional<std::string>& before,
                       std::string_view bytes);

}  // namespace hustings
