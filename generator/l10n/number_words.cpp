#include "generator/l10n/number_words.hpp"

#include <unicode/rbnf.h>
#include <unicode/ures.h>

#include <algorithm>

#include "generator/base/handle.hpp"
#include "generator/l10n/icu_status.hpp"

namespace hustings {
namespace {

/// For a language that it has no rules for, ICU would give those of the machine's language.
bool has_rules_for(const icu::Locale& locale) {
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UResourceBundle, ures_close> bundle(ures_open("ICUDATA-rbnf", locale.getBaseName(), &status));
  return U_SUCCESS(status) != 0 && status != U_USING_DEFAULT_WARNING;
}

std::string formatted(const icu::RuleBasedNumberFormat& rules, double number) {
  icu::UnicodeString words;
  return utf8(rules.format(number, words));
}

}  // namespace

struct NumberWords::Rules {
  Rules(const icu::Locale& locale, IcuStatus& status)
      : words(icu::URBNF_SPELLOUT, locale, status), ordinals(icu::URBNF_ORDINAL, locale, status) {}

  icu::RuleBasedNumberFormat words;
  icu::RuleBasedNumberFormat ordinals;
};

NumberWords::NumberWords(std::string tag) : tag_(std::move(tag)) {}

NumberWords::~NumberWords() = default;

const NumberWords::Rules* NumberWords::rules() const {
  if (!rules_) {
    IcuStatus status;
    const icu::Locale locale = icu::Locale::forLanguageTag(tag_, status);
    rules_ = status.checked(has_rules_for(locale) ? std::make_unique<Rules>(locale, status) : nullptr);
  }
  return rules_->get();
}

std::optional<std::string> NumberWords::cardinal(double number) const {
  const std::scoped_lock guard(lock_);
  if (rules() == nullptr) return std::nullopt;
  return formatted(rules()->words, number);
}

std::optional<std::string> NumberWords::ordinal_in_digits(double number) const {
  const std::scoped_lock guard(lock_);
  if (rules() == nullptr) return std::nullopt;
  return formatted(rules()->ordinals, number);
}

Names NumberWords::every_form(double number) const {
  const std::scoped_lock guard(lock_);
  Names forms;
  for (int set = 0; rules() != nullptr && set < rules()->words.getNumberOfRuleSetNames(); ++set) {
    IcuStatus status;
    icu::UnicodeString words;
    icu::FieldPosition unused;
    rules()->words.format(number, rules()->words.getRuleSetName(set), words, unused, status);
    const std::string form = status.checked(utf8(words));
    if (has_letters(form) && std::ranges::count(forms, form) == 0) forms.push_back(form);
  }
  return forms;
}

}  // namespace hustings
