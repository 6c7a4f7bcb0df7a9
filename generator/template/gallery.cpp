#include "generator/template/gallery.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/input/bitmap.hpp"
#include "generator/input/text.hpp"

namespace hustings {

namespace {

constexpr std::uintmax_t kLargestBitmap = std::uintmax_t{256} << 20U;

}  // namespace

Gallery::Gallery(std::vector<Folder> folders) : folders_(std::move(folders)) {
  for (const Folder& folder : folders_)
    std::ranges::copy(folder.list("icons", ".svg"), std::back_inserter(icons_));
  std::ranges::sort(icons_);
}

bool Gallery::has_icon(const std::string& name) const { return std::ranges::binary_search(icons_, name); }

std::shared_ptr<const Picture> Gallery::picture(const std::string& name, const Location& where,
                                                Diagnostics& diagnostics) const {
  const std::scoped_lock guard(lock_);
  if (!paths_.contains(name)) paths_[name] = locate(replaced(name, "\\", "/"), where);
  const std::filesystem::path& path = paths_[name];
  auto known = entries_.find(path);
  if (known == entries_.end()) {
    Entry entry;
    const bool is_svg = lower_case(path.extension().string()) == ".svg";
    entry.picture = std::make_shared<const Picture>(
        is_svg ? parse_svg(read_source(path, where), entry.problems)
               : parse_bitmap(read_bytes(path, where, kLargestBitmap), path.string(), where));
    has_bitmaps_ = has_bitmaps_ || !is_svg;
    known = entries_.emplace(path, std::move(entry)).first;
  }
  diagnostics.add(known->second.problems);
  return known->second.picture;
}

std::filesystem::path Gallery::locate(const std::string& name, const Location& where) const {
  for (const Folder& folder : folders_) {
    for (const char* subfolder : {"", "icons/", "art/"}) {
      for (const std::string& ending : names_a_picture(name) ? Names{""} : picture_endings()) {
        if (auto path = folder.find(fmt::format("{}{}{}", subfolder, name, ending), where)) return *path;
      }
    }
  }
  if (folders_.front().find(name, where) || folders_.front().find("art/" + name, where)) {
    fail(where, fmt::format("'{}' is not an SVG, PNG or JPEG file", name), "save it as one of those");
  }
  Names names = icons_;
  for (const Folder& folder : folders_) {
    for (const std::string& ending : picture_endings()) {
      for (const std::string& stem : folder.list("art", ending))
        names.push_back(names_a_picture(name) ? stem + ending : stem);
    }
  }
  const std::string hint = suggest(name, names);
  fail(where, fmt::format("there is no picture '{}'", name),
       hint.empty() ? "a picture is an SVG, PNG or JPEG file in the kit's folder or its art folder" : hint);
}

}  // namespace hustings
