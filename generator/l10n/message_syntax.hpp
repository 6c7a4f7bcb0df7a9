// Parsing messages, and looking into them.

#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "generator/base/diagnostic.hpp"
#include "generator/base/message.hpp"
#include "generator/l10n/cell_conventions.hpp"

namespace hustings {

/// Parses a message as docs/kit-format.md describes it. ICU's own parser would take an apostrophe for a
/// quote, and would refuse names with dots.
Message make_message(std::string id, const std::string& text, const Location& where, bool plain);

/// A deck's cell in `language`. `conventions` may be null.
Message make_cell_message(std::string id, const std::string& text, const Location& where,
                          std::shared_ptr<const CellConventions> conventions, const std::string& language);

/// The literals of a message, with `{}` for a placeholder and a line for each case.
std::string words_of(const Pattern& pattern);
/// Takes the icons and the links' anchors out of such words, and returns them.
std::set<std::string> take_marks(std::string& words);
/// Whether it has letters of its own, besides those of its placeholders and icons.
bool has_words(const Message& message);
/// In characters, without placeholders, icons and stars, and with the longest of each set of cases.
std::size_t length_of(const Pattern& pattern);

/// A name that is written as a select on this placeholder has forms, such as its gender, that other messages
/// can ask for.
inline constexpr const char* kFormName = "form";
std::vector<std::string> forms_of(const Pattern& pattern);

}  // namespace hustings
