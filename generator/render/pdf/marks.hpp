// Marking which part of the document each piece of a tagged page belongs to.

#pragma once

#include <string>
#include <vector>

#include "generator/scene/frame.hpp"

namespace hustings {

/// A stretch of a page's operators that is the content of one tag.
struct Mark {
  TagPtr tag;
  int id = 0;
  Rect bounds;          ///< With y upwards.
  std::string words{};  ///< In the order of reading, if its characters are drawn in another.
};

/// That of what a frame holds, if the frame lies in `around`.
const TagPtr& tag_within(const Frame& frame, const TagPtr& around);

// Whose content an item is, if it lies in `around`. It is null for what a screen reader passes over.
TagPtr tag_of(const TextRun& run, const TagPtr& around);
TagPtr tag_of(const Image& image, const TagPtr& around);
TagPtr tag_of(const Shape& shape, const TagPtr& around);
TagPtr tag_of(const Shadow& shadow, const TagPtr& around);
TagPtr tag_of(const Group& faded, const TagPtr& around);

/// Writes the operators that open and close marks. What has no tag is marked as an artifact.
class Marker {
 public:
  explicit Marker(std::string& out) : out_(out) {}

  bool is_open_for(const TagPtr& tag) const { return is_open_ && tag == tag_; }
  /// Makes what is drawn next, within `bounds`, belong to `tag`.
  void mark(const TagPtr& tag, const Rect& bounds);
  /// Gives the open mark its `words`.
  void read_as(std::string words);
  void close();

  std::size_t count() const { return marks_.size(); }
  /// Puts the marks from `first` on, which make one line, in the order in which that is read.
  void order_line(std::size_t first, bool right_to_left);
  /// In the order of reading.
  std::vector<Mark> take() { return std::move(marks_); }

 private:
  std::string& out_;
  std::vector<Mark> marks_;
  TagPtr tag_;
  bool is_open_ = false;
};

/// PDF's name for a kind of tag. A heading's lacks its level.
const char* pdf_name_of(Tag::Kind kind);

}  // namespace hustings
