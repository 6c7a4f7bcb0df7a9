// A language's numbers, dates, lists and translations.

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generator/base/value.hpp"
#include "generator/l10n/language_tag.hpp"
#include "generator/l10n/message_syntax.hpp"
#include "generator/l10n/number_words.hpp"
#include "generator/l10n/pseudo.hpp"

namespace hustings {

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
    tenths,  ///< With its unit and one decimal, so that a column of figures lines up.
    signed_tenths,
  };

  enum class DateStyle : std::uint8_t { month_and_day, with_year, spelt_month, with_weekday };

  /// `currency` is an ISO 4217 code.
  Language(std::string tag, const std::string& currency);
  ~Language();
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;

  const std::string& tag() const { return tag_; }
  /// The four letters of its usual script, such as `Latn`.
  const std::string& script() const { return script_; }
  /// Its name in Unicode, such as `Bengali`.
  std::string script_name() const;
  bool right_to_left() const { return right_to_left_; }
  Pseudo pseudo() const { return pseudo_; }

  /// `stale` has the places of the entries that wait for a translator's review.
  void translate_from(std::shared_ptr<const Language> source, Translations translations,
                      std::map<std::string, Location> stale);
  /// For a kit that is not written in English, as the shared texts are.
  void translate_shared_texts(Translations translations) { translations_ = std::move(translations); }
  bool is_translation() const { return source_ != nullptr; }
  /// The language that the kit is written in, which may be this one.
  const Language& source() const { return source_ ? *source_ : *this; }
  /// Null if the message prints as it was written.
  const Message* translation_of(const Message& message) const;
  const Translations& translations() const { return translations_; }
  const std::map<std::string, Location>& stale() const { return stale_; }

  std::string number(Number number, NumberStyle style = NumberStyle::usual) const;
  /// These two give plain digits in a language that ICU has no words for.
  std::string spell_out(double number, bool capital) const;
  std::string ordinal(double number) const;
  const NumberWords& number_words() const { return number_words_; }
  /// Whether its writers type either Latin digits or those of its own script.
  bool mixes_digits() const;
  /// The text with the digits that `number` uses. Those that touch a Latin letter, as in A4, stay as they
  /// are.
  std::string in_own_digits(std::string_view text) const;
  std::string date(double day, DateStyle style = DateStyle::month_and_day) const;
  std::string list(const std::vector<std::string>& items, bool alternatives) const;
  /// "one", "other" and so on.
  std::string plural_form(double number, bool ordinal) const;
  std::string upper_case(const std::string& text) const;
  /// Some real words of the language, for measuring how much of it fits somewhere.
  Names sample_words() const;

 private:
  struct Icu;

  std::string tag_;
  std::string script_;
  Pseudo pseudo_;
  NumberWords number_words_;
  bool right_to_left_ = false;
  std::unique_ptr<Icu> icu_;
  std::shared_ptr<const Language> source_;
  Translations translations_;
  std::map<std::string, Location> stale_;
};

}  // namespace hustings
