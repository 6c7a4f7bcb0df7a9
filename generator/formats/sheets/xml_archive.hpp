// The container that XLSX and ODS share.

#pragma once

#include <pugixml.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

struct zip;

namespace hustings {

/// A zip file of XML parts, as both kinds of workbook are.
class XmlArchive {
 public:
  XmlArchive(const std::filesystem::path& path, std::string bytes);
  XmlArchive(const XmlArchive&) = delete;
  XmlArchive& operator=(const XmlArchive&) = delete;

  const std::string& name() const { return name_; }
  bool has(const std::string& part) const;
  /// Its elements' names have lost their prefixes.
  pugi::xml_document open(const std::string& part, unsigned spaces = pugi::parse_ws_pcdata_single);
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  /// Negative if there is no such part.
  std::int64_t index_of(const std::string& part) const;
  std::string unpack(const std::string& part);

  std::string name_;
  std::string bytes_;
  std::shared_ptr<zip> archive_;
  std::size_t unpacked_ = 0;
};

}  // namespace hustings
