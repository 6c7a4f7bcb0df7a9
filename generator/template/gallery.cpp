#include "generator/template/gallery.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hustings {

Gallery::Gallery(std::vector<Folder> folders) : folders_(std::move(folders)) {
  for (const Folder& folder : folders_)
    std::ranges::copy(folder.list("icons", ".svg"), std::back_inserter(icons_));
  std::ranges::sort(icons_);
}

bool Gallery::has_icon(const std::string& name) const { return std::ranges::binary_search(icons_, name); }

std::shared_ptr<const Picture> Gallery::picture(const std::string& name, const Location& where,
                                                Diagnostics& diagnostics) const {
  const std::scoped_lock guard(lock_);
  auto known = entries_.find(name);
  if (known == entries_.end()) {
    Entry entry;
    entry.picture = std::make_shared<const Picture>(
        parse_picture(read_source(locate(name, where), where), entry.problems));
    known = entries_.emplace(name, std::move(entry)).first;
  }
  diagnostics.add(known->second.problems);
  return known->second.picture;
}

std::filesystem::path Gallery::locate(const std::string& name, const Location& where) const {
  const std::string file = name.ends_with(".svg") ? name : name + ".svg";
  for (const Folder& folder : folders_) {
    for (const char* subfolder : {"", "icons/", "art/"}) {
      if (auto path = folder.find(subfolder + file, where)) return *path;
    }
  }
  if (folders_.front().find(name, where) || folders_.front().find("art/" + name, where)) {
    fail(where, fmt::format("'{}' is not an SVG file", name), "only SVG pictures can be printed");
  }
  Names names = icons_;
  for (const Folder& folder : folders_)
    std::ranges::copy(folder.list("art", ".svg"), std::back_inserter(names));
  const std::string hint = suggest(name, names);
  fail(where, fmt::format("there is no picture '{}'", name),
       hint.empty() ? "a picture is an SVG file in the kit's art folder" : hint);
}

}  // namespace hustings
