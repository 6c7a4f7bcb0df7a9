// Values to marked-up text, in a language.

#pragma once

#include <string>
#include <vector>

#include "generator/base/value.hpp"
#include "generator/l10n/language.hpp"
#include "generator/l10n/printed.hpp"

namespace hustings {

struct Worded {
  std::string markup;
  std::vector<const Message*> messages{};  ///< Those that it is made of, as printed, the outermost first.
};

/// Whose forms a translation gives to the numbers, dates and lists that stand in no sentence.
enum class BareValues : std::uint8_t { as_in_edition, as_in_source };

/// Words a value in a language. Placeholders are looked up in a phrase's own arguments and then in `scope`.
/// Plain strings are escaped, so that they stay text. `where` is blamed for an unprintable one.
Worded word(const Value& value, const Scope& scope, const Language& language, const Location& where,
            Printed* printed = nullptr, BareValues bare_values = BareValues::as_in_edition);

/// Where the words of a value were written, if anywhere.
Location origin_of(const Value& value);

}  // namespace hustings
