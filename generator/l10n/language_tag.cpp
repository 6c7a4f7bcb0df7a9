#include "generator/l10n/language_tag.hpp"

#include <unicode/locid.h>

#include <algorithm>

#include "generator/base/diagnostic.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// With its likely script and region, and under its present code.
icu::Locale in_full(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
  locale.canonicalize(status);
  locale.addLikelySubtags(status);
  return locale;
}

/// Written Norwegian is Bokmål unless it is said to be Nynorsk.
std::string language_of(const std::string& tag) {
  const std::string language = in_full(tag).getLanguage();
  return language == "no" ? "nb" : language;
}

std::string without_modifier(const std::string& tag) {
  const std::size_t mark = tag.find('@');
  if (mark == std::string::npos) return tag;
  const std::string modifier = lower_case(tag.substr(mark + 1));
  std::string plain = tag.substr(0, mark);
  if (modifier != "latin" && modifier != "cyrillic") return plain + "-" + modifier;
  return plain.insert(std::min(plain.find('-'), plain.size()), modifier == "latin" ? "-Latn" : "-Cyrl");
}

}  // namespace

std::optional<std::string> canonical_tag(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Locale locale = icu::Locale::forLanguageTag(without_modifier(replaced(tag, "_", "-")), status);
  auto canonical = locale.toLanguageTag<std::string>(status);
  const std::size_t letters = std::string_view(locale.getLanguage()).size();
  if (U_FAILURE(status) != 0 || letters < 2 || letters > 3) return std::nullopt;
  return canonical;
}

std::string tag_in_call(const std::string& argument) {
  const std::optional<std::string> tag = canonical_tag(argument);
  if (!tag) fail_usage("'" + argument + "' is not a language tag", "such as en or fr-CA");
  return *tag;
}

bool is_known_language(const std::string& tag) {
  const std::string language = tag.substr(0, tag.find('-'));
  for (std::int32_t place = 0; place < uloc_countAvailable(); ++place) {
    if (language == uloc_getAvailable(place)) return true;
  }
  return false;
}

bool is_written_alike(const std::string& tag, const std::string& other) {
  return language_of(tag) == language_of(other) &&
         std::string_view(in_full(tag).getScript()) == in_full(other).getScript();
}

bool may_be_written_alike(const std::string& tag, const std::string& other) {
  const bool is_either_bare = tag.find('-') == std::string::npos || other.find('-') == std::string::npos;
  return is_either_bare ? language_of(tag) == language_of(other) : is_written_alike(tag, other);
}

}  // namespace hustings
