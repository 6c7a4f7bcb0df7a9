#pragma once

#include <pugixml.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generator/input/suggest.hpp"

struct zip;

namespace hustings {

/// The parts of an XLSX file that its sheets share. Its elements' names have lost their prefixes.
class Workbook {
 public:
  struct Tab {
    std::string name;
    std::string part;
    bool hidden = false;
  };

  explicit Workbook(const std::filesystem::path& path);

  const std::vector<Tab>& tabs() const { return tabs_; }
  pugi::xml_document open(const std::string& part);
  const Names& shared_strings() const { return strings_; }
  /// The number format of a cell's style, or nothing if it depends on the computer that shows it.
  std::optional<std::string> format_of(std::size_t style) const;
  bool dates_from_1904() const { return from_1904_; }

  /// The text of a string element. Runs that differ in bold or italic become markup.
  static std::string text_of(pugi::xml_node string);
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  std::string unpack(const std::string& part);
  void read_styles(const std::string& part);

  std::string name_;
  std::string bytes_;
  std::shared_ptr<zip> archive_;
  std::size_t unpacked_ = 0;
  std::vector<Tab> tabs_;
  Names strings_;
  std::vector<std::optional<std::string>> formats_;
  bool from_1904_ = false;
};

}  // namespace hustings
