#pragma once

#include <set>
#include <string>

#include "generator/l10n/language.hpp"
#include "generator/values/value.hpp"

namespace hustings {

/// What some pages have on them.
struct Printed {
  std::set<std::string> messages;  ///< By id.
  std::set<int> rules;             ///< By `Number::rule`.

  Printed& operator+=(const Printed& other) {
    messages.insert(other.messages.begin(), other.messages.end());
    rules.insert(other.rules.begin(), other.rules.end());
    return *this;
  }
};

/// Words a value in a language, as inline markup. Placeholders are looked up in a phrase's own arguments and
/// then in `scope`. Plain strings are escaped, so that they stay text. `where` is blamed for an unprintable
/// one.
std::string word(const Value& value, const Scope& scope, const Language& language, const Location& where,
                 Printed* printed = nullptr);

/// Where the words of a value were written, if anywhere.
Location origin_of(const Value& value);

}  // namespace hustings
