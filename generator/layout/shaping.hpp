// From a paragraph to the words that lines are filled with.

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "generator/layout/fonts.hpp"
#include "generator/layout/resources.hpp"

namespace hustings {

/// Characters that are shown by pictures: an emoji, or in a draft one that no font has.
struct Pictured {
  std::size_t start = 0;  ///< In bytes.
  std::size_t end = 0;
  std::vector<std::shared_ptr<const Picture>> pictures;
};

/// A stretch of a paragraph in one face and style, within which no line can break.
struct Word {
  std::size_t start = 0;  ///< In bytes.
  std::size_t end = 0;
  const Span* span = nullptr;
  const FaceInfo* face = nullptr;
  int level = 0;                           ///< Odd if it runs right to left.
  std::shared_ptr<const Glyphs> glyphs{};  ///< Null for an icon.
  double width = 0;                        ///< In ems, with the tracking after it.
  double hanging = 0;                      ///< How much of that is dropped where a line breaks after it.
  bool may_break_after = false;
  bool must_break_after = false;
  bool is_divided = false;                     ///< Whether it ends where a dictionary divides a longer word.
  std::shared_ptr<const Glyphs> hyphenated{};  ///< What it is there, with its hyphen, if it can take one.
  const Pictured* pictured = nullptr;  ///< Its glyph is then a space, which carries the text for copying.
};

/// How wide an icon is, in ems.
inline constexpr double kIconEms = 1.12;

/// Likewise an emoji, which has margins of its own.
inline constexpr double kPicturedEms = 1.2;

/// A paragraph in glyphs, from which lines of any size and width can be made.
struct ShapedText {
  std::string text;
  std::vector<Pictured> pictured;
  std::vector<Word> words;
  bool right_to_left = false;
  double cap_height = 0;
  double tracking = 0;
};

/// `spans` must outlive the result. Throws for a character that none of the box's fonts has, and for a face
/// that is not installed. In a draft these go to `missing`.
ShapedText shape(const RichText& spans, const Box& box, const LayoutResources& resources,
                 Diagnostics& missing, const Hyphenator* hyphenator = nullptr);

}  // namespace hustings
