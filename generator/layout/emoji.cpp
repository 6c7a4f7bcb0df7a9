#include "generator/layout/emoji.hpp"

#include <hb-ot.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>

#include <span>
#include <stdexcept>

#include "generator/formats/pictures/bitmap.hpp"

namespace hustings {
namespace {

constexpr char32_t kTextSelector = 0xFE0E;
constexpr char32_t kKeycap = 0x20E3;

bool has(char32_t code, UProperty property) {
  return u_hasBinaryProperty(static_cast<UChar32>(code), property) != 0;
}

/// A digit is an emoji too, but only in a keycap.
bool may_have_emoji(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at]) < 0xC0U) continue;
    const char32_t code = character_at(text, at);
    if (code == kKeycap || has(code, UCHAR_EMOJI)) return true;
  }
  return false;
}

std::optional<EmojiPlace> as_emoji(std::string_view text, std::size_t start, std::size_t end) {
  const char32_t first = character_at(text, start);
  const char32_t last = character_before(text, end);
  if (!has(first, UCHAR_EMOJI) || (first < 0x80 && last != kKeycap)) return std::nullopt;
  const bool is_alone = first_character(text.substr(start)).size() == end - start;
  return EmojiPlace{start, end, last == kTextSelector || (is_alone && !has(first, UCHAR_EMOJI_PRESENTATION))};
}

}  // namespace

std::vector<EmojiPlace> find_emoji(const std::string& text) {
  if (!may_have_emoji(text)) return {};
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UText, utext_close> view(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
  const Handle<UBreakIterator, ubrk_close> characters(ubrk_open(UBRK_CHARACTER, "", nullptr, 0, &status));
  ubrk_setUText(characters.get(), view.get(), &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
  std::vector<EmojiPlace> places;
  std::size_t start = 0;
  for (int next = ubrk_next(characters.get()); next != UBRK_DONE; next = ubrk_next(characters.get())) {
    const auto end = static_cast<std::size_t>(next);
    if (const auto place = as_emoji(text, start, end)) places.push_back(*place);
    start = end;
  }
  return places;
}

EmojiFont::EmojiFont(const Face& face) {
  const Handle<hb_blob_t, hb_blob_destroy> file(hb_blob_create_from_file(face.file.c_str()));
  const Handle<hb_face_t, hb_face_destroy> own(hb_face_create(file.get(), static_cast<unsigned>(face.index)));
  font_.reset(hb_font_create(own.get()));
  hb_font_make_immutable(font_.get());
}

std::vector<std::shared_ptr<const Picture>> EmojiFont::pictures_of(std::string_view emoji) const {
  const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
  hb_buffer_add_utf8(buffer.get(), emoji.data(), static_cast<int>(emoji.size()), 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb_shape(font_.get(), buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  std::vector<std::shared_ptr<const Picture>> pictures;
  for (const hb_glyph_info_t& glyph : std::span(glyphs, count)) {
    pictures.push_back(picture_of(glyph.codepoint, emoji));
    if (!pictures.back()) return {};
  }
  return pictures;
}

std::shared_ptr<const Picture> EmojiFont::picture_of(unsigned glyph, std::string_view emoji) const {
  const std::scoped_lock guard(lock_);
  if (const auto known = pictures_.find(glyph); known != pictures_.end()) return known->second;
  const Handle<hb_blob_t, hb_blob_destroy> png(hb_ot_color_glyph_reference_png(font_.get(), glyph));
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(png.get(), &size);
  if (glyph == 0 || size == 0) return nullptr;
  Picture picture = parse_bitmap({bytes, size}, std::string(emoji), {});
  picture.is_emoji = true;
  pictures_[glyph] = std::make_shared<const Picture>(std::move(picture));
  return pictures_[glyph];
}

}  // namespace hustings
