#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generator/values/value.hpp"

namespace hustings {

/// The standard form of a language tag, so that `fr_CA` and `FR-ca` give `fr-CA`; nothing if it is not one.
std::optional<std::string> canonical_tag(const std::string& tag);

/// How one language writes numbers, money, dates and lists. Threads may share it.
class Language {
 public:
  enum class NumberStyle : std::uint8_t {
    usual,    ///< With its unit; large sums are short, as in $500K.
    full,     ///< With its unit, and never shortened.
    bare,     ///< Without its unit.
    integer,  ///< With its unit, rounded.
    with_sign,
  };

  /// `currency` is an ISO 4217 code.
  Language(std::string tag, const std::string& currency);
  ~Language();
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;

  const std::string& tag() const { return tag_; }

  std::string number(Number number, NumberStyle style = NumberStyle::usual) const;
  std::string spell_out(double number, bool capital) const;
  /// Month and day; the long form spells the month and adds the year.
  std::string date(double day, bool long_form) const;
  std::string list(const std::vector<std::string>& items, bool alternatives) const;
  /// "one", "other" and so on.
  std::string plural_form(double number, bool ordinal) const;
  std::string upper_case(const std::string& text) const;

 private:
  struct Icu;

  std::string tag_;
  std::unique_ptr<Icu> icu_;
};

}  // namespace hustings
