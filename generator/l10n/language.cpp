#include "generator/l10n/language.hpp"

#include <unicode/datefmt.h>
#include <unicode/listformatter.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>
#include <unicode/rbnf.h>
#include <unicode/timezone.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <stdexcept>

namespace hustings {
namespace {

constexpr double kShortFrom = 10'000;
constexpr double kMillisecondsPerDay = 86'400'000;

/// An ICU status that throws when it is checked. ICU fails only if its data is broken.
class Status {
 public:
  operator UErrorCode&() { return code_; }  // NOLINT(google-explicit-constructor)

  template <class T>
  T checked(T result) const {
    if (U_FAILURE(code_) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(code_));
    return result;
  }

 private:
  UErrorCode code_ = U_ZERO_ERROR;
};

std::string utf8(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

/// ICU writes a hyphen for most languages, and print wants a minus sign.
std::string with_real_minus(icu::UnicodeString number) {
  return utf8(number.findAndReplace(u"-", u"\u2212"));
}

}  // namespace

struct Language::Icu {
  icu::Locale locale;
  icu::number::LocalizedNumberFormatter plain;
  icu::number::LocalizedNumberFormatter percent;
  icu::number::LocalizedNumberFormatter money;
  std::unique_ptr<icu::PluralRules> cardinal;
  std::unique_ptr<icu::PluralRules> ordinal;

  // These are slow to make, seldom needed, and not safe to share.
  std::mutex lock;
  std::unique_ptr<icu::RuleBasedNumberFormat> speller;
};

std::optional<std::string> canonical_tag(const std::string& tag) {
  std::string hyphenated = tag;
  std::ranges::replace(hyphenated, '_', '-');
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(hyphenated, status);
  auto canonical = locale.toLanguageTag<std::string>(status);
  const std::size_t letters = std::string_view(locale.getLanguage()).size();
  if (U_FAILURE(status) != 0 || letters < 2 || letters > 3) return std::nullopt;
  return canonical;
}

Language::Language(std::string tag, const std::string& currency)
    : tag_(std::move(tag)), pseudo_(pseudo_for(tag_)), icu_(std::make_unique<Icu>()) {
  Status status;
  icu_->locale = icu::Locale::forLanguageTag(tag_, status);
  icu_->plain = icu::number::NumberFormatter::withLocale(icu_->locale)
                    .precision(icu::number::Precision::maxFraction(6));
  icu_->percent = icu_->plain.unit(icu::MeasureUnit::getPercent());
  icu_->money = icu_->plain.unit(icu::CurrencyUnit(currency, status)).unitWidth(UNUM_UNIT_WIDTH_NARROW);
  icu_->cardinal.reset(icu::PluralRules::forLocale(icu_->locale, UPLURAL_TYPE_CARDINAL, status));
  icu_->ordinal.reset(icu::PluralRules::forLocale(icu_->locale, UPLURAL_TYPE_ORDINAL, status));
  right_to_left_ = icu_->locale.isRightToLeft() != 0;
  status.checked(0);
}

Language::~Language() = default;

std::string Language::script() const {
  Status status;
  icu::Locale full = icu_->locale;
  full.addLikelySubtags(status);
  return full.getScript();
}

void Language::translate_from(std::shared_ptr<const Language> source, Translations translations,
                              std::map<std::string, Location> stale) {
  source_ = std::move(source);
  translations_ = std::move(translations);
  stale_ = std::move(stale);
}

const Message* Language::translation_of(const Message& message) const {
  const auto found = translations_.find(message.id);
  return found == translations_.end() ? nullptr : found->second.get();
}

std::string Language::number(Number number, NumberStyle style) const {
  if (number.unit == Number::Unit::day) return date(number.amount, false);
  const Number::Unit unit = style == NumberStyle::bare ? Number::Unit::none : number.unit;
  const auto format = [&](const icu::number::LocalizedNumberFormatter& formatter) {
    Status status;
    const double amount = style == NumberStyle::integer ? std::round(number.amount) : number.amount;
    return with_real_minus(status.checked(formatter.formatDouble(amount + 0.0, status).toString(status)));
  };
  const auto format_signed = [&](const icu::number::LocalizedNumberFormatter& formatter) {
    return style == NumberStyle::with_sign ? format(formatter.sign(UNUM_SIGN_EXCEPT_ZERO))
                                           : format(formatter);
  };
  if (unit == Number::Unit::none) return format_signed(icu_->plain);
  if (unit == Number::Unit::percent) return format_signed(icu_->percent);
  if (style == NumberStyle::full || std::abs(number.amount) < kShortFrom) return format_signed(icu_->money);
  return format_signed(icu_->money.notation(icu::number::Notation::compactShort()));
}

std::string Language::spell_out(double number, bool capital) const {
  Status status;
  const std::scoped_lock guard(icu_->lock);
  if (!icu_->speller) {
    icu_->speller = status.checked(
        std::make_unique<icu::RuleBasedNumberFormat>(icu::URBNF_SPELLOUT, icu_->locale, status));
  }
  icu::UnicodeString words;
  icu_->speller->format(number, words);
  const int first = words.moveIndex32(0, 1);
  if (capital) words.replace(0, first, icu::UnicodeString(words, 0, first).toUpper(icu_->locale));
  return utf8(words);
}

std::string Language::date(double day, bool long_form) const {
  Status status;
  const std::unique_ptr<icu::DateFormat> format(
      icu::DateFormat::createInstanceForSkeleton(long_form ? u"yMMMMd" : u"MMMd", icu_->locale, status));
  status.checked(0);
  format->setTimeZone(*icu::TimeZone::getGMT());
  icu::UnicodeString text;
  return utf8(format->format(day * kMillisecondsPerDay, text));
}

std::string Language::list(const std::vector<std::string>& items, bool alternatives) const {
  Status status;
  const std::unique_ptr<icu::ListFormatter> format(icu::ListFormatter::createInstance(
      icu_->locale, alternatives ? ULISTFMT_TYPE_OR : ULISTFMT_TYPE_AND, ULISTFMT_WIDTH_WIDE, status));
  status.checked(0);
  std::vector<icu::UnicodeString> wide;
  wide.reserve(items.size());
  for (const std::string& item : items) wide.push_back(icu::UnicodeString::fromUTF8(item));
  icu::UnicodeString text;
  format->format(wide.data(), static_cast<int>(wide.size()), text, status);
  return status.checked(utf8(text));
}

std::string Language::plural_form(double number, bool ordinal) const {
  return utf8((ordinal ? icu_->ordinal : icu_->cardinal)->select(std::abs(number)));
}

std::string Language::upper_case(const std::string& text) const {
  return utf8(icu::UnicodeString::fromUTF8(text).toUpper(icu_->locale));
}

}  // namespace hustings
