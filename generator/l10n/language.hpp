// A language's numbers, dates, lists and translations.

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generator/base/value.hpp"
#include "generator/l10n/message_syntax.hpp"
#include "generator/l10n/pseudo.hpp"

namespace hustings {

/// The standard form of a language tag, so that `fr_CA` and `FR-ca` give `fr-CA`; nothing if it is not one.
std::optional<std::string> canonical_tag(const std::string& tag);

/// Messages in another language, by id.
using Translations = std::map<std::string, MessagePtr>;

/// How one language writes numbers, money, dates and lists, and its texts if it is a translation.
/// Threads may share it.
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
  /// The four letters of its usual script, such as `Latn`.
  std::string script() const;
  bool right_to_left() const { return right_to_left_; }
  Pseudo pseudo() const { return pseudo_; }

  /// `stale` has the places of the entries that wait for a translator's review.
  void translate_from(std::shared_ptr<const Language> source, Translations translations,
                      std::map<std::string, Location> stale);
  bool is_translation() const { return source_ != nullptr; }
  /// The language that the kit is written in, which may be this one.
  const Language& source() const { return source_ ? *source_ : *this; }
  /// Null if the message prints as it was written.
  const Message* translation_of(const Message& message) const;
  const Translations& translations() const { return translations_; }
  const std::map<std::string, Location>& stale() const { return stale_; }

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
  Pseudo pseudo_;
  bool right_to_left_ = false;
  std::unique_ptr<Icu> icu_;
  std::shared_ptr<const Language> source_;
  Translations translations_;
  std::map<std::string, Location> stale_;
};

}  // namespace hustings
