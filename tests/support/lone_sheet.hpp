#pragma once

#include "tests/support/scratch_folder.hpp"

namespace hustings::test {

/// For tests that build one spreadsheet, or a small kit round it, and read the cards back.
class LoneSheet : public testing::Test, public ScratchFolder {
 protected:
  /// Builds `target`, which is in this folder.
  Result build(const std::string& target, const Names& options = {}) const;
  /// Writes deck.csv, and builds it.
  Result build_csv(const std::string& bytes, const Names& options = {}) const;
  /// The words on its cards, or else why there are none.
  std::string printed(const std::string& bytes, const Names& options = {}) const;
  /// Writes a kit `deck` whose one part prints cards.csv and has these further keys, and builds it.
  Result build_kit(const std::string& bytes, const std::string& keys, const std::string& kit_keys = {}) const;

  std::string pdf(const std::string& name = "cards") const {
    return path("out/deck/en/letter/" + name + ".pdf");
  }
  std::string words(const std::string& name = "cards") const;
};

std::size_t times_in(const std::string& text, const std::string& part);

}  // namespace hustings::test
