// Numbers as words.

#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "generator/base/text.hpp"

namespace hustings {

/// How one language spells numbers. Threads may share it.
class NumberWords {
 public:
  explicit NumberWords(std::string tag);
  ~NumberWords();
  NumberWords(const NumberWords&) = delete;
  NumberWords& operator=(const NumberWords&) = delete;

  /// "four". Nothing if ICU has no words for the language.
  std::optional<std::string> cardinal(double number) const;
  /// "4th". Likewise.
  std::optional<std::string> ordinal_in_digits(double number) const;
  /// In every gender and case that ICU knows, and as ordinals too.
  Names every_form(double number) const;

 private:
  struct Rules;

  /// They are slow to make and seldom needed. Null if there are none. The lock must be held.
  const Rules* rules() const;

  std::string tag_;
  mutable std::mutex lock_;
  mutable std::optional<std::unique_ptr<Rules>> rules_;
};

}  // namespace hustings
