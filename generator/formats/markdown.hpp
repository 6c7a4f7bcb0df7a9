// Reading Markdown into blocks.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "generator/base/diagnostic.hpp"

namespace hustings {

/// A block of a Markdown file. Its text is in the markup of messages: placeholders, emphasis, icons, links.
struct Block {
  enum class Kind : std::uint8_t { heading, paragraph, item, quote, table, row, cell, figure, page_break };

  Kind kind = Kind::paragraph;
  Location where{};
  std::string text{};
  /// A heading's level; an item's number, or 0 for a bullet.
  int number = 0;
  /// A heading's anchor, a figure's source, or a cell's alignment.
  std::string name{};
  /// What a quote or an item holds, a table's rows, or a row's cells.
  std::vector<Block> blocks{};
  std::vector<std::size_t> wraps{};  ///< The spaces in its text that stand for the ends of the file's lines.

  std::string alt{};  ///< A figure's title, which describes it to a screen reader.

  /// Its text, less those spaces where the script has none between words.
  std::string printed_text() const;
};

/// Parses CommonMark with tables. What cannot be printed, such as code or HTML blocks, is an error.
std::vector<Block> parse_markdown(const SourcePtr& source, Diagnostics& diagnostics);

}  // namespace hustings
