#include "generator/formats/sheets/xml_archive.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"
#include "generator/formats/sheets/grid.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMaxUnpacked = std::size_t{256} << 20U;

/// Some programs write `x:row` for `row`.
class PrefixDropper final : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    if (const char* colon = std::strchr(node.name(), ':')) node.set_name(std::string(colon + 1).c_str());
    return true;
  }
};

}  // namespace

XmlArchive::XmlArchive(const std::filesystem::path& path, std::string bytes)
    : name_(path.string()), bytes_(std::move(bytes)) {
  zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
  zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) {
    zip_source_free(source);
    refuse("it is damaged, has a password, or is in another format; save it again as " +
           path.extension().string());
  }
  archive_.reset(archive, zip_discard);
}

/// Some programs on Windows write its own separator into the archive's paths.
std::int64_t XmlArchive::index_of(const std::string& part) const {
  const zip_int64_t index = zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE);
  return index >= 0 ? index
                    : zip_name_locate(archive_.get(), replaced(part, "/", "\\").c_str(), ZIP_FL_NOCASE);
}

bool XmlArchive::has(const std::string& part) const { return index_of(part) >= 0; }

void XmlArchive::refuse(const std::string& cause) const {
  fail({}, fmt::format("cannot read {}: {}", name_, cause));
}

/// The sizes that an archive states are not trusted.
std::string XmlArchive::unpack(const std::string& part) {
  if (!has(part)) refuse("it is not a whole workbook, as it lacks " + part);
  const auto index = static_cast<zip_uint64_t>(index_of(part));
  const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(archive_.get(), index, 0));
  if (!file) refuse(part + " is damaged, or has a password");
  std::string bytes;
  std::string chunk(std::size_t{1} << 16U, '\0');
  for (;;) {
    const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size());
    if (count < 0) refuse(part + " is damaged");
    if (count == 0) return bytes;
    unpacked_ += static_cast<std::size_t>(count);
    if (unpacked_ > kMaxUnpacked)
      refuse(fmt::format("it unpacks to over the limit of {} MB", kMaxUnpacked >> 20U));
    bytes.append(chunk, 0, static_cast<std::size_t>(count));
  }
}

pugi::xml_document XmlArchive::open(const std::string& part, unsigned spaces) {
  constexpr std::size_t kMarksInCell = 10;  // Tags and attributes. Each takes far more memory than its text.
  const std::string bytes = unpack(part);
  if (std::cmp_greater(std::ranges::count_if(bytes, [](char c) { return c == '<' || c == '='; }),
                       kMarksInCell * kMaxCells))
    refuse(fmt::format("it is over the limit of {} cells", kMaxCells));
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | spaces);
  if (!parsed) refuse(fmt::format("{} is damaged ({})", part, parsed.description()));
  PrefixDropper dropper;
  document.traverse(dropper);
  return document;
}

}  // namespace hustings
