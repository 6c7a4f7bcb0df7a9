// The parts of a document as a screen reader meets them.

#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace hustings {

struct Tag;
using TagPtr = std::shared_ptr<const Tag>;

/// One part. It knows only what holds it, so it stays whole however its content falls on pages.
struct Tag {
  enum class Kind : std::uint8_t {
    decoration,  ///< Is passed over, with all that it holds.
    paragraph,
    heading,
    quote,
    item,
    numbered_item,
    label,
    item_body,
    contents_entry,
    table,
    row,
    cell,
    column_header,
    row_header,
    figure,
    link,
  };

  Kind kind = Kind::paragraph;
  TagPtr parent{};    ///< Null for the document itself.
  std::string alt{};  ///< What a figure shows.
  int level = 1;      ///< Of a heading.
  int column = 0;     ///< Where a cell starts.
  int columns = 1;    ///< How many a cell or a row takes.
};

inline TagPtr make_tag(Tag tag) { return std::make_shared<const Tag>(std::move(tag)); }

inline bool is_tagged_as(const TagPtr& tag, Tag::Kind kind) { return tag && tag->kind == kind; }

/// The link that a part is, or lies in. It is null if there is none.
inline TagPtr link_around(TagPtr tag) {
  while (tag && tag->kind != Tag::Kind::link) tag = tag->parent;
  return tag;
}

}  // namespace hustings
