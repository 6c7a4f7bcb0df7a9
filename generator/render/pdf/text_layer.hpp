// The text that a PDF's reader copies and searches, where the glyphs would not give it.
//
// Readers rebuild text from glyphs in the order of drawing. Joined letters, marks and vowels that stand
// before their consonant come out wrong that way, and pdf.js pays no heed to ActualText. So the glyphs of
// such a line are drawn as meaning nothing, and its characters are laid over them as blanks.

#pragma once

#include <string>
#include <vector>

#include "generator/scene/frame.hpp"

namespace hustings {

struct TextLayer {
  /// A word, or the space between two.
  struct Stretch {
    std::u16string characters;  ///< From left to right.
    Length width;
    /// If it is the first after an icon, or of another tag: its run.
    const TextRun* opens = nullptr;
  };

  /// Those that it stands for. It is empty if the glyphs will do.
  std::vector<const TextRun*> runs{};
  Point start{};
  std::vector<Stretch> stretches{};

  /// Whether most of the line runs that way.
  bool is_right_to_left() const;
  /// Those from a run that opens a stretch to the next such, in the order of reading. It is empty if they all
  /// run from left to right.
  std::string reordered_words_from(const TextRun& opening) const;
};

/// For the runs that are directly in a frame, which make one line.
TextLayer text_layer_of(const Frame& line);

}  // namespace hustings
