// Which translation made a box overflow.

#pragma once

#include <string>
#include <vector>

#include "generator/l10n/language.hpp"
#include "generator/template/box.hpp"

namespace hustings {

/// The translations in a box, with the one that has grown most first.
std::vector<const Message*> translations_in(const Box& box, const Language& language);

/// " (de: cards.gust.text grew from 40 to 148 characters)", to follow an error. Empty in the source language.
std::string in_brackets(const std::vector<const Message*>& suspects, const Language& language);

}  // namespace hustings
