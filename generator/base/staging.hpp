// Writing files so that none is ever half there.

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/base/spool.hpp"

namespace hustings {

/// Lets the owner of the process put off its end while files are half written. This one puts off nothing.
class Interruptions {
 public:
  virtual ~Interruptions() = default;
  virtual void hold() {}
  /// The last release lets one that is pending through.
  virtual void release() {}
  virtual bool is_pending() const { return false; }
};

/// Writes files beside their places, and moves them in only when all are complete and on the disk.
/// A failure throws with `Fault::output`, and leaves the earlier files as they were.
/// From its first file on, an interruption waits until the drafts have been removed or moved in.
class Staging {
 public:
  enum class Existing : std::uint8_t { replace, refuse };

  explicit Staging(Interruptions& interruptions, Existing existing = Existing::replace);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  /// Removes what was not committed, and the folders that were made for it.
  ~Staging();

  void add(const std::filesystem::path& path, std::string_view bytes);
  void add(const std::filesystem::path& path, const Spool& bytes);
  void commit();

 private:
  /// `write` is given the open file.
  void add_draft(const std::filesystem::path& path, const std::function<std::error_code(int)>& write);
  void make_folder(const std::filesystem::path& folder, std::error_code& problem);

  Interruptions& interruptions_;
  Existing existing_;
  bool is_holding_ = false;
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> drafts_;  // Each with its place.
  std::vector<std::filesystem::path> new_folders_;
  std::set<std::filesystem::path> swept_;
};

/// Writes one file in that way.
void write_file(const std::filesystem::path& path, std::string_view bytes, Interruptions& interruptions);

std::optional<std::string> bytes_if_there(const std::filesystem::path& path);

/// Writes a file that was made from what it held `before`, unless another run has changed it since.
void replace_unchanged(const std::filesystem::path& path, const std::optional<std::string>& before,
                       std::string_view bytes, Interruptions& interruptions);

}  // namespace hustings
