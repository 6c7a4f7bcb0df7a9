#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "generator/input/diagnostic.hpp"

namespace hustings {

/// A stretch of a message: literal markup, or one placeholder.
struct Segment {
  enum class Kind : std::uint8_t {
    literal,
    count,  ///< `#` in a plural.
    value,
    number,
    spellout,
    date,
    list,
    plural,
    selectordinal,
    select,
  };

  struct Case {
    std::string key;
    std::vector<Segment> pattern;
  };

  Kind kind = Kind::literal;
  std::string text{};  ///< The literal, or the placeholder's dotted name.
  std::string style{};
  std::vector<Case> cases{};
};

using Pattern = std::vector<Segment>;

/// One printed text in the kit's source language.
struct Message {
  std::string id;
  std::string source;
  Location where;
  Pattern pattern;
};

using MessagePtr = std::shared_ptr<const Message>;

/// Parses ICU MessageFormat, with three changes that ICU's own parser does not allow: an apostrophe is always
/// an apostrophe, a backslash makes the next character literal, and names may hold dots and hyphens.
Pattern parse_pattern(const std::string& source, const Location& where);

}  // namespace hustings
