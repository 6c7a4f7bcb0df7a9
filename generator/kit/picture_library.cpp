#include "generator/kit/picture_library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "generator/base/text.hpp"
#include "generator/formats/bitmap.hpp"
#include "generator/formats/svg.hpp"

namespace hustings {

namespace {

constexpr std::uintmax_t kLargestBitmap = std::uintmax_t{256} << 20U;

}  // namespace

PictureLibrary::PictureLibrary(std::vector<Folder> folders) : folders_(std::move(folders)) {
  for (const char* ending : {".svg", ".png"}) {
    for (const Folder& folder : folders_) {
      for (const std::string& name : folder.list("icons", ending))
        icon_files_.emplace(name, "icons/" + name + ending);
    }
  }
  for (const auto& icon : icon_files_) icons_.push_back(icon.first);
}

std::shared_ptr<const Picture> PictureLibrary::icon(const std::string& name, const Location& where,
                                                    Diagnostics& diagnostics) const {
  return picture(icon_files_.at(name), where, diagnostics);
}

std::shared_ptr<const Picture> PictureLibrary::stand_in() const {
  Diagnostics unused;
  return picture("draft/missing.svg", {}, unused);
}

bool PictureLibrary::has_icon(const std::string& name) const {
  return std::ranges::binary_search(icons_, name);
}

std::shared_ptr<const Picture> PictureLibrary::picture(const std::string& name, const Location& where,
                                                       Diagnostics& diagnostics) const {
  const std::scoped_lock guard(lock_);
  if (!paths_.contains(name)) paths_[name] = locate(replaced(name, "\\", "/"), where);
  const std::filesystem::path& path = paths_[name];
  auto known = entries_.find(path);
  if (known == entries_.end()) {
    const FileSystem& files = folders_.front().files();
    Entry entry;
    const bool is_svg = lower_case(path.extension().string()) == ".svg";
    entry.picture = std::make_shared<const Picture>(
        is_svg ? parse_svg(read_source(files, path, where), entry.problems)
               : parse_bitmap(read_bytes(files, path, where, kLargestBitmap), path.string(), where));
    has_bitmaps_ = has_bitmaps_ || !is_svg;
    known = entries_.emplace(path, std::move(entry)).first;
  }
  diagnostics.add(known->second.problems);
  return known->second.picture;
}

std::optional<std::filesystem::path> PictureLibrary::search(const std::string& name, const Location& where,
                                                            bool may_be_bundled) const {
  const auto find_in = [&](const Folder& folder,
                           const Names& subfolders) -> std::optional<std::filesystem::path> {
    for (const std::string& subfolder : subfolders) {
      for (const std::string& ending : names_a_picture(name) ? Names{""} : picture_endings()) {
        if (auto path = folder.find(fmt::format("{}{}{}", subfolder, name, ending), where)) return path;
      }
    }
    return std::nullopt;
  };
  for (const Folder& folder : std::span(folders_).first(may_be_bundled ? folders_.size() : 1)) {
    if (auto path = find_in(folder, {"", "icons/", "art/"})) return path;
  }
  return find_in(folders_.front(), {"images/", "img/", "pictures/", "assets/", "graphics/", "svg/", "png/"});
}

std::optional<std::filesystem::path> PictureLibrary::find(const std::string& name,
                                                          bool may_be_bundled) const {
  std::optional<std::filesystem::path> path;
  Diagnostics().attempt([&] { path = search(replaced(name, "\\", "/"), {}, may_be_bundled); });
  return path;
}

std::filesystem::path PictureLibrary::locate(const std::string& name, const Location& where) const {
  if (const auto path = search(name, where, true)) return *path;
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
  throw Error({.message = fmt::format("there is no picture '{}'", name),
               .where = where,
               .hint = hint.empty()
                           ? "a picture is an SVG, PNG or JPEG file in the kit's folder or its art folder"
                           : hint,
               .flaw = Diagnostic::Flaw::lack,
               .kind = "no picture",
               .item = name});
}

}  // namespace hustings
