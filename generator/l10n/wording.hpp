#pragma once

#include <string>

#include "generator/l10n/language.hpp"
#include "generator/values/value.hpp"

namespace hustings {

/// Words a value in a language, as inline markup. Placeholders are looked up in a phrase's own arguments and
/// then in `scope`. Plain strings are escaped, so that they stay text. `where` is blamed for an unprintable
/// one.
std::string word(const Value& value, const Scope& scope, const Language& language, const Location& where);

/// Where the words of a value were written, if anywhere.
Location origin_of(const Value& value);

}  // namespace hustings
