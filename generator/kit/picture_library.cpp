#include "generator/kit/picture_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "generator/base/text.hpp"
#include "generator/formats/pictures/bitmap.hpp"
#include "generator/formats/pictures/svg.hpp"

namespace hustings {

namespace {

constexpr std::uintmax_t kLargestBitmap = std::uintmax_t{256} << 20U;

}  // namespace

PictureLibrary::PictureLibrary(std::vector<Folder> folders, bool checks_whole)
    : folders_(std::move(folders)), finder_(folders_), checks_whole_(checks_whole) {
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
  std::unique_lock finding(lock_);
  auto known = places_.find(name);
  if (known == places_.end()) known = places_.emplace(name, locate(name, where)).first;
  const Place& place = known->second;
  Entry& entry = entries_[place];
  finding.unlock();

  const std::scoped_lock reading(entry.lock);
  if (!entry.picture) entry.picture = std::make_shared<const Picture>(read(place, where, entry.problems));
  diagnostics.add(entry.problems);
  return entry.picture;
}

Picture PictureLibrary::read(const Place& place, const Location& where, Diagnostics& problems) const {
  const auto& [path, part] = place;
  const FileSystem& files = folders_.front().files();
  if (lower_case(path.extension().string()) == ".svg")
    return parse_svg(read_source(files, path, where), problems, part, where);
  if (!part.empty()) fail(where, fmt::format("only an SVG has parts such as '#{}'", part));
  has_bitmaps_ = true;
  if (checks_whole_) parse_bitmap(read_bytes(files, path, where, kLargestBitmap), path.string(), where);
  const auto load = [&files, file = path, where] { return read_bytes(files, file, where, kLargestBitmap); };
  return look_at_bitmap(load, path.string(), where);
}

std::optional<PictureLibrary::Place> PictureLibrary::search(const std::string& typed, const Location& where,
                                                            bool may_be_bundled) const {
  const std::string name = replaced(typed, "\\", "/");
  if (const auto whole = finder_.find(name, where, may_be_bundled)) return Place(*whole, "");
  const std::size_t mark = name.find('#');
  if (mark == std::string::npos) return std::nullopt;
  const auto file = finder_.find(name.substr(0, mark), where, may_be_bundled);
  return file ? std::optional(Place(*file, name.substr(mark + 1))) : std::nullopt;
}

std::optional<std::filesystem::path> PictureLibrary::find(const std::string& name,
                                                          bool may_be_bundled) const {
  std::optional<Place> place;
  Diagnostics().attempt([&] { place = search(name, {}, may_be_bundled); });
  return place ? std::optional(place->first) : std::nullopt;
}

PictureLibrary::Place PictureLibrary::locate(const std::string& name, const Location& where) const {
  if (const auto place = search(name, where, true)) return *place;
  if (folders_.front().find(name, where) || folders_.front().find("art/" + name, where)) {
    fail(where, fmt::format("'{}' is not an SVG, PNG, JPEG or WebP file", name), "save it as one of those");
  }
  Names names = icons_;
  for (const Folder& folder : folders_) {
    for (const std::string& ending : picture_endings()) {
      for (const std::string& stem : folder.list("art", ending))
        names.push_back(names_a_picture(name) ? stem + ending : stem);
    }
  }
  const std::string hint = suggest(name, names);
  throw Error(
      {.message = fmt::format("there is no picture '{}'", name),
       .where = where,
       .hint = hint.empty()
                   ? "a picture is an SVG, PNG, JPEG or WebP file in the kit's folder or its art folder"
                   : hint,
       .flaw = Diagnostic::Flaw::lack,
       .kind = "no picture",
       .item = name});
}

}  // namespace hustings
