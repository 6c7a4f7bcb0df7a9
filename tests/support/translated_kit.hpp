#pragma once

#include <map>

#include "generator/formats/po.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {

using Texts = std::map<std::string, std::string>;

/// For tests that translate a small kit, which is in `kit`: one card, a glossary and a page of rules.
class Translation : public testing::Test, public ScratchFolder {
 protected:
  Translation();

  /// All of the kit, by id.
  static Texts french();

  Result translate(const std::string& command, const Names& more, const std::string& tag = "fr-CA") const;
  PoFile exported(const std::string& tag = "fr-CA", Names more = {}) const;
  /// Empty if it is not exported.
  PoEntry entry(const std::string& id, const std::string& tag = "fr-CA") const;
  /// Exports work.po, fills in these texts, and imports it.
  Result import(const Texts& texts, const std::string& tag = "fr-CA", Names more = {}) const;
  Result build(const std::string& tag, Names more = {}) const;
  PdfFile printed(const std::string& part, const std::string& tag = "fr-CA") const;
  std::string stored() const { return read_file(path("kit/locales/fr-CA.po")); }
  /// Of the French entries that are `translated`, `stale` or `missing`.
  std::string count(const std::string& state) const;
};

}  // namespace hustings::test
