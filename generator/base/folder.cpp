#include "generator/base/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {
namespace {

namespace fs = std::filesystem;
using Kind = FileSystem::Kind;

bool leads_out(const FileSystem& files, const fs::path& path, const fs::path& root) {
  const fs::path inside = files.real_path(path).lexically_relative(files.real_path(root));
  return inside.empty() || *inside.begin() == "..";
}

[[noreturn]] void refuse_to_leave(const std::string& name, const fs::path& root, const Location& asked_at) {
  fail(asked_at, fmt::format("'{}' leads outside {}", name, root.string()),
       "a kit reads only its own folder and the bundled templates");
}

}  // namespace

std::optional<fs::path> Folder::find(const std::string& name, const Location& asked_at) const {
  const fs::path relative(name);
  if (relative.is_absolute() || std::ranges::count(relative, fs::path("..")) > 0)
    refuse_to_leave(name, root_, asked_at);

  const fs::path path = root_ / relative;
  if (files_->kind_of(path) != Kind::file) return std::nullopt;
  if (leads_out(*files_, path, root_)) refuse_to_leave(name, root_, asked_at);
  return path.lexically_normal();
}

fs::path Folder::place_for(const std::string& name) const {
  const fs::path path = root_ / name;
  const fs::path folder = path.parent_path();
  if (files_->kind_of(folder) == Kind::other || leads_out(*files_, folder, root_))
    refuse_to_leave(name, root_, {});
  return path.lexically_normal();
}

fs::path Folder::require(const std::string& name, const Location& asked_at) const {
  const auto path = find(name, asked_at);
  if (!path) fail(asked_at, fmt::format("there is no file {}", (root_ / name).string()));
  return *path;
}

SourcePtr Folder::read(const std::string& name, const Location& asked_at) const {
  return read_source(*files_, require(name, asked_at), asked_at);
}

Names Folder::list(const std::string& subfolder, const std::string& extension) const {
  Names names;

  const fs::path top = root_ / subfolder;
  std::vector<fs::path> waiting{top};
  while (!waiting.empty()) {
    const fs::path folder = std::move(waiting.back());
    waiting.pop_back();
    for (const FileSystem::Entry& entry : files_->list(folder)) {
      if (entry.path.extension() == extension)
        names.push_back(entry.path.lexically_relative(top).replace_extension().generic_string());
      if (!entry.is_link && files_->kind_of(entry.path) == Kind::folder) waiting.push_back(entry.path);
    }
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace hustings
