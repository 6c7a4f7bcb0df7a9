// Finding emoji in a text, and their pictures in a font.

#pragma once

#include <hb.h>

#include <map>
#include <mutex>

#include "generator/base/handle.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

/// The one font that emoji come from, whatever else is installed.
inline constexpr const char* kEmojiFamily = "Noto Color Emoji";

/// A character or sequence that can be shown as an emoji.
struct EmojiPlace {
  std::size_t start = 0;  ///< In bytes.
  std::size_t end = 0;
  /// Whether Unicode shows it as a symbol of the text, as it does a spade with no U+FE0F after it.
  bool prefers_text = false;
};

std::vector<EmojiPlace> find_emoji(const std::string& text);

/// The pictures in a font of colour bitmaps. Each is read once, and threads may share it.
class EmojiFont {
 public:
  explicit EmojiFont(const Face& face);

  /// Several if the font cannot join the sequence, and none if it lacks a part of it.
  std::vector<std::shared_ptr<const Picture>> pictures_of(std::string_view emoji) const;

 private:
  std::shared_ptr<const Picture> picture_of(unsigned glyph, std::string_view emoji) const;

  Handle<hb_font_t, hb_font_destroy> font_;
  mutable std::mutex lock_;
  mutable std::map<unsigned, std::shared_ptr<const Picture>> pictures_;
};

}  // namespace hustings
