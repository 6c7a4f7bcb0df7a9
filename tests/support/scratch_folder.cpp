#include "tests/support/scratch_folder.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "generator/base/describe.hpp"
#include "generator/cli/run.hpp"
#include "generator/formats/yaml.hpp"

namespace hustings::test {

namespace fs = std::filesystem;

fs::path root() { return HUSTINGS_ROOT; }

const FileSystem& disk() {
  static const Disk kDisk;
  return kDisk;
}

std::string read_file(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "hustings-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& text) const {
  fs::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << text;
  return path(name);
}

std::string ScratchFolder::copy_kit(const std::string& bundled) const {
  fs::copy(root() / "data" / bundled, folder_ / "kit", fs::copy_options::recursive);
  fs::remove_all(path("kit/locales"));
  return path("kit");
}

void ScratchFolder::edit(const std::string& name, const std::string& from, const std::string& to) const {
  std::string text = read_file(folder_ / name);
  const std::size_t place = text.find(from);
  if (place == std::string::npos) throw std::runtime_error(name + " does not have: " + from);
  write(name, text.replace(place, from.size(), to));
}

Result ScratchFolder::shell(const std::string& script) const {
  write(".script", "cd \"$(dirname \"$0\")\"\nPATH='" HUSTINGS_BUILD "':$PATH\n" + script);
  const std::string command = "bash -e '" + path(".script") + "' </dev/null >'" + path(".said") + "' 2>&1";
  // NOLINTNEXTLINE(concurrency-mt-unsafe, bugprone-command-processor): one thread, and our own command.
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read_file(path(".said")), {}};
}

Result hustings(const Names& arguments, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int code = run(arguments, root(), {in, out, err});
  return {code, out.str(), err.str()};
}

Node json_of(Names arguments) {
  arguments.emplace_back("--json");
  const Result result = hustings(arguments);
  if (result.code != 0) throw std::runtime_error(result.err);
  return yaml(result.out);
}

std::string at(const Node& node, const std::string& path) {
  const Node* inner = &node;
  std::istringstream keys(path);
  for (std::string key; std::getline(keys, key, '.');) {
    inner = inner->is_list() ? &inner->items.at(std::stoul(key)) : inner->find(key);
    if (inner == nullptr) throw std::runtime_error("there is no " + path);
  }
  if (inner->kind == Node::Kind::empty) return "null";
  std::string joined;
  for (const Node& item : inner->items) joined += (joined.empty() ? "" : " ") + item.text;
  return inner->is_scalar() ? inner->text : joined;
}

double number_at(const Node& node, const std::string& path) { return std::stod(at(node, path)); }

std::string problems_of(const std::function<void(Diagnostics&)>& work) {
  Diagnostics diagnostics;
  diagnostics.attempt([&] { work(diagnostics); });
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.all()) text += describe(diagnostic);
  return text;
}

Node yaml(const std::string& text) { return parse_yaml(make_source("test.yaml", text)); }

Spreadsheet read_titled_sheet(const std::string& file, Diagnostics& diagnostics) {
  const auto find_header = [](const std::vector<Row>& rows) { return row_with_any(rows, {"title"}); };
  return read_spreadsheets(disk(), file, {find_header}, diagnostics).front();
}

void with_kit_files(const std::string& kit, const Names& settings,
                    const std::function<void(const GameFiles&)>& read) {
  const std::string problems = problems_of([&](Diagnostics& diagnostics) {
    KitWithRules loaded = load_kit_with_rules(kit, {settings}, Bundle(disk(), root()), diagnostics);
    const Node& rules = *loaded.game_files.find("rules");
    const auto file = [&](const std::string& name) { return std::optional(*loaded.game_files.find(name)); };
    read({loaded.folder, rules, file, loaded.catalogue, diagnostics});
  });
  if (!problems.empty()) throw std::runtime_error(problems);
}

}  // namespace hustings::test
