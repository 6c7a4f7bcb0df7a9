// What the sheets of an XLSX file share.

#pragma once

#include "generator/base/text.hpp"
#include "generator/formats/sheets/cell_format.hpp"
#include "generator/formats/sheets/xml_archive.hpp"

namespace hustings {

/// The parts of an XLSX file that its sheets share.
class XlsxBook {
 public:
  struct Tab {
    std::string name;
    std::string part;
    bool hidden = false;
  };

  XlsxBook(const std::filesystem::path& path, std::string bytes);

  XmlArchive& file() { return file_; }
  const std::vector<Tab>& tabs() const { return tabs_; }
  const Names& shared_strings() const { return strings_; }
  /// The number format of a cell's style, or nothing if it is unknown.
  std::optional<NumberFormat> format_of(std::size_t style) const;
  bool dates_from_1904() const { return from_1904_; }

  /// The text of a string element. Runs that differ in bold or italic become markup.
  static std::string text_of(pugi::xml_node string);

 private:
  void read_styles(const std::string& part);

  XmlArchive file_;
  std::vector<Tab> tabs_;
  Names strings_;
  std::vector<std::optional<NumberFormat>> formats_;
  bool from_1904_ = false;
};

}  // namespace hustings
