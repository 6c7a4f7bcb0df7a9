#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <string>

#include "generator/formats/node.hpp"
#include "generator/formats/sheets/spreadsheet.hpp"
#include "generator/games/registry.hpp"

namespace hustings::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The project's own folder, which holds the bundled kits.
std::filesystem::path root();
const FileSystem& disk();
std::string read_file(const std::filesystem::path& path);

struct Result {
  int code;
  std::string out;
  std::string err;
};

/// A folder that lasts as long as the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(const std::string& name = {}) const { return (folder_ / name).string(); }
  /// Returns the file's path.
  std::string write(const std::string& name, const std::string& text) const;
  /// Copies a bundled kit, without its translations, to `kit`, and returns that folder's path.
  std::string copy_kit(const std::string& bundled) const;
  /// Replaces the first `from`, which must be there.
  void edit(const std::string& name, const std::string& from, const std::string& to) const;
  /// Runs a script with bash in this folder, with `hustings` on the path. `err` is in `out`.
  Result shell(const std::string& script) const;

 private:
  std::filesystem::path folder_;
};

/// Runs a command line in this process.
Result hustings(const Names& arguments, const std::string& input = {});

/// Parses a command's `--json` output, which is YAML too. The command must succeed.
Node json_of(Names arguments);
/// The text at a dotted path.
std::string at(const Node& node, const std::string& path);
double number_at(const Node& node, const std::string& path);

/// All that `work` records or throws, as the terminal would show it.
std::string problems_of(const std::function<void(Diagnostics&)>& work);

Node yaml(const std::string& text);

/// The sheet of a file that has a column `title`.
Spreadsheet read_titled_sheet(const std::string& file, Diagnostics& diagnostics);

/// Calls `read` with the files of a kit, as a binding gets them.
void with_kit_files(const std::string& kit, const Names& settings,
                    const std::function<void(const GameFiles&)>& read);

}  // namespace hustings::test
