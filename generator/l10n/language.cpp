#include "generator/l10n/language.hpp"

#include <glib.h>
#include <unicode/datefmt.h>
#include <unicode/dcfmtsym.h>
#include <unicode/listformatter.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>
#include <unicode/timezone.h>
#include <unicode/uchar.h>
#include <unicode/ucurr.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "generator/l10n/icu_status.hpp"

namespace hustings {
namespace {

constexpr double kShortFrom = 10'000;
constexpr double kMillisecondsPerDay = 86'400'000;

/// ICU writes a hyphen for most languages, and print wants a minus sign.
std::string with_real_minus(icu::UnicodeString number) {
  return utf8(number.findAndReplace(u"-", u"\u2212"));
}

icu::UnicodeString currency_sign(const std::string& currency, const icu::Locale& locale) {
  IcuStatus status;
  int length = 0;
  const char16_t* sign =
      ucurr_getName(icu::UnicodeString::fromUTF8(currency).getTerminatedBuffer(), locale.getName(),
                    UCURR_NARROW_SYMBOL_NAME, nullptr, &length, &static_cast<UErrorCode&>(status));
  return {status.checked(sign), length};
}

/// A game has one currency, so the plain $ serves where a language would write CA$ or CAD.
icu::number::LocalizedNumberFormatter money_format(const icu::number::LocalizedNumberFormatter& plain,
                                                   const std::string& currency, const icu::Locale& locale) {
  IcuStatus status;
  auto usual = plain.unit(icu::CurrencyUnit(currency, status)).unitWidth(UNUM_UNIT_WIDTH_NARROW);
  const icu::UnicodeString sign = currency_sign(currency, icu::Locale::getEnglish());
  const auto is_capital = [](char letter) { return g_ascii_isupper(letter); };
  if (has_letters(utf8(sign)) || std::ranges::none_of(utf8(currency_sign(currency, locale)), is_capital))
    return usual;
  icu::DecimalFormatSymbols symbols(locale, status);
  symbols.setSymbol(icu::DecimalFormatSymbols::kCurrencySymbol, sign);
  return status.checked(usual.symbols(symbols).unitWidth(UNUM_UNIT_WIDTH_SHORT));
}

}  // namespace

struct Language::Icu {
  icu::Locale locale;
  icu::number::LocalizedNumberFormatter plain;
  icu::number::LocalizedNumberFormatter percent;
  icu::number::LocalizedNumberFormatter money;
  std::unique_ptr<icu::PluralRules> cardinal;
  std::unique_ptr<icu::PluralRules> ordinal;
  char32_t zero = U'0';
};

Language::Language(std::string tag, const std::string& currency)
    : tag_(std::move(tag)), pseudo_(pseudo_for(tag_)), number_words_(tag_), icu_(std::make_unique<Icu>()) {
  IcuStatus status;
  icu_->locale = icu::Locale::forLanguageTag(tag_, status);
  // ICU 76 would give it Latin digits, and a kit must print the same on any system.
  if (tag_ == "ar") icu_->locale.setUnicodeKeywordValue("nu", "arab", status);
  icu_->plain = icu::number::NumberFormatter::withLocale(icu_->locale)
                    .precision(icu::number::Precision::maxFraction(6));
  icu_->percent = icu_->plain.unit(icu::MeasureUnit::getPercent());
  icu_->money = money_format(icu_->plain, currency, icu_->locale);
  icu_->cardinal.reset(icu::PluralRules::forLocale(icu_->locale, UPLURAL_TYPE_CARDINAL, status));
  icu_->ordinal.reset(icu::PluralRules::forLocale(icu_->locale, UPLURAL_TYPE_ORDINAL, status));
  right_to_left_ = icu_->locale.isRightToLeft() != 0;
  icu::Locale full = icu_->locale;
  full.addLikelySubtags(status);
  script_ = status.checked(full.getScript());
  icu_->zero = character_at(number({}), 0);
}

Language::~Language() = default;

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
  if (number.unit == Number::Unit::day) return date(number.amount);
  const Number::Unit unit = style == NumberStyle::bare ? Number::Unit::none : number.unit;
  const double amount = style == NumberStyle::integer ? std::round(number.amount) : number.amount;
  const auto format = [&](const icu::number::LocalizedNumberFormatter& formatter) {
    IcuStatus status;
    return with_real_minus(status.checked(formatter.formatDouble(amount + 0.0, status).toString(status)));
  };
  const auto format_in_style = [&](const icu::number::LocalizedNumberFormatter& formatter) {
    const auto tenths = [&] { return formatter.precision(icu::number::Precision::fixedFraction(1)); };
    switch (style) {
      case NumberStyle::with_sign: return format(formatter.sign(UNUM_SIGN_EXCEPT_ZERO));
      case NumberStyle::tenths: return format(tenths());
      case NumberStyle::signed_tenths: return format(tenths().sign(UNUM_SIGN_EXCEPT_ZERO));
      default: return format(formatter);
    }
  };
  if (unit == Number::Unit::none) return format_in_style(icu_->plain);
  if (unit == Number::Unit::percent) return format_in_style(icu_->percent);
  if (style == NumberStyle::full || std::abs(amount) < kShortFrom) return format_in_style(icu_->money);
  return format_in_style(icu_->money.notation(icu::number::Notation::compactShort()));
}

std::string Language::spell_out(double number, bool capital) const {
  std::string words = number_words_.cardinal(number).value_or(this->number({number}));
  const std::string first(first_character(words));
  return capital ? words.replace(0, first.size(), upper_case(first)) : words;
}

std::string Language::ordinal(double number) const {
  return number_words_.ordinal_in_digits(number).value_or(this->number({number}));
}

bool Language::mixes_digits() const {
  return pseudo_ == Pseudo::none && (script_ == "Arab" || icu_->zero != U'0');
}

std::string Language::in_own_digits(std::string_view text) const {
  const auto is_latin = [](char32_t code) { return g_unichar_get_script(code) == G_UNICODE_SCRIPT_LATIN; };
  const bool is_all_latin = is_in_latin_letters(text);
  std::string changed;
  while (!text.empty()) {
    std::size_t end = 0;
    std::string latin;
    for (; g_unichar_isdigit(character_at(text, end)) != FALSE;
         end += first_character(text.substr(end)).size())
      latin += static_cast<char>('0' + g_unichar_digit_value(character_at(text, end)));
    if (end == 0) {
      end = first_character(text).size();
      changed += text.substr(0, end);
    } else if (is_all_latin || is_latin(character_before(changed, changed.size())) ||
               is_latin(character_at(text, end))) {
      changed += latin;
    } else {
      for (const char digit : latin)
        changed += utf8(icu::UnicodeString(static_cast<UChar32>(icu_->zero) + (digit - '0')));
    }
    text.remove_prefix(end);
  }
  return changed;
}

std::string Language::date(double day, DateStyle style) const {
  constexpr std::array kSkeletons{u"MMMd", u"yMMMd", u"yMMMMd", u"yMMMMEEEEd"};
  IcuStatus status;
  const std::unique_ptr<icu::DateFormat> format(icu::DateFormat::createInstanceForSkeleton(
      kSkeletons.at(static_cast<std::size_t>(style)), icu_->locale, status));
  status.checked(0);
  format->setTimeZone(*icu::TimeZone::getGMT());
  icu::UnicodeString text;
  return utf8(format->format(day * kMillisecondsPerDay, text));
}

std::string Language::list(const std::vector<std::string>& items, bool alternatives) const {
  IcuStatus status;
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

/// The names of countries and languages are the most words that ICU has in every locale.
Names Language::sample_words() const {
  Names words;
  for (const char* named : {"EG", "MX", "th", "PE", "BE", "CD", "cs", "FJ", "OM", "ZW", "de", "CU", "MA",
                            "ES", "sw", "QA", "LU", "CH", "hi", "ML", "MZ", "CY", "ru", "GH", "SN", "BD"}) {
    const bool is_country = g_ascii_isupper(named[0]);
    icu::UnicodeString name;
    if (is_country) {
      icu::Locale("", named).getDisplayCountry(icu_->locale, name);
    } else {
      icu::Locale(named).getDisplayLanguage(icu_->locale, name);
    }
    words.push_back(utf8(name.toLower(icu_->locale)));
  }
  return words;
}

std::string Language::script_name() const {
  const int code = u_getPropertyValueEnum(UCHAR_SCRIPT, script_.c_str());
  return code < 0 ? script_ : replaced(uscript_getName(static_cast<UScriptCode>(code)), "_", " ");
}

}  // namespace hustings
