// Where a language's words may be divided.

#pragma once

#include <hyphen.h>

#include <memory>
#include <string>
#include <vector>

#include "generator/base/handle.hpp"

namespace hustings {

/// An installed dictionary of libhyphen's. Threads may share it.
class Hyphenator {
 public:
  /// Null if there is none for the language.
  static std::unique_ptr<const Hyphenator> open(const std::string& language);

  explicit Hyphenator(HyphenDict* dictionary) : dictionary_(dictionary) {}

  /// The places, in bytes, at which a hyphen may end a line. A word with a soft hyphen in it has none.
  std::vector<std::size_t> points_in(const std::string& text) const;

 private:
  /// How many of its letters stand before each point.
  std::vector<std::size_t> points_in_word(const std::string& word, std::size_t letters) const;

  Handle<HyphenDict, hnj_hyphen_free> dictionary_;
};

/// What to tell a user who has no dictionary for a language.
std::string hint_for_hyphenation(const std::string& language);

}  // namespace hustings
