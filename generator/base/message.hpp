// A printed text, parsed, as values hold it.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generator/base/diagnostic.hpp"

namespace hustings {

/// The ways of writing that a deck may ask for, besides the usual markup.
struct CellConventions {
  /// What is typed, and the markup that it stands for.
  std::vector<std::pair<std::string, std::string>> replacements{};
  bool breaks = false;        ///< `\n`
  bool tags = false;          ///< `<br>`, `<b>`, `<i>` and `<u>`
  bool quotes = false;        ///< Straight quotes curl.
  bool placeholders = false;  ///< `{numbers.hand}`, and any other dotted name.

  bool any() const { return !replacements.empty() || breaks || tags || quotes || placeholders; }
};

/// A stretch of a message: literal markup, or one placeholder.
struct Segment {
  enum class Kind : std::uint8_t {
    literal,
    count,  ///< `#` in a plural.
    value,
    number,
    spellout,
    ordinal,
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
  double offset = 0;  ///< That a plural takes off its number.
};

using Pattern = std::vector<Segment>;

/// One printed text.
struct Message {
  std::string id;
  std::string source;
  Location where;
  Pattern pattern;
  bool plain = false;  ///< It has markup and no placeholders, so its braces print.
  /// Of a cell whose deck has some. They hold for its translations too, and may allow it placeholders.
  std::shared_ptr<const CellConventions> conventions{};
  std::optional<double> number{};  ///< That a workbook's cell holds, such as 1500 where it shows $1,500.
  std::shared_ptr<const Message> original{};  ///< Of a translation.
};

using MessagePtr = std::shared_ptr<const Message>;

}  // namespace hustings
