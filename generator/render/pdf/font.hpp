// Embedding a font, with the text of its glyphs.

#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "generator/base/suggest.hpp"
#include "generator/render/pdf/file.hpp"
#include "generator/scene/frame.hpp"

struct hb_font_t;

namespace hustings {

/// The glyphs that some pages use, each with the text that it stands for.
using GlyphTexts = std::map<unsigned, std::string>;

/// Of two texts for one glyph, such as a space and a no-break space, this keeps the plainer.
void note_glyph(GlyphTexts& glyphs, unsigned glyph, std::string_view text);

/// A face as a PDF holds it. Threads may share it.
class PdfFont {
 public:
  /// Throws if the file has no outlines that a PDF can hold.
  explicit PdfFont(const Face& face);

  /// The two bytes that show a glyph.
  unsigned code(unsigned glyph) const { return glyph < codes_.size() ? codes_[glyph] : glyph; }
  /// In thousandths of an em.
  int width(unsigned glyph) const;
  /// Whether this is the font's usual glyph for one character.
  bool stands_for(unsigned glyph, std::string_view text) const;
  /// Which characters of a cluster each of its glyphs shows, as far as the font tells, for readers that go by
  /// glyphs.
  Names share_out(std::string_view text, std::span<const TextRun::Glyph> glyphs) const;

  /// Adds the font to a file, with only these glyphs.
  PdfObjects::Object embed(const GlyphTexts& glyphs, PdfObjects& file) const;

 private:
  std::string subset(const GlyphTexts& glyphs) const;
  std::string character_map(const GlyphTexts& glyphs) const;

  Face face_;
  std::shared_ptr<hb_font_t> font_;
  bool is_cff_ = false;
  std::vector<unsigned> codes_;  // Empty unless the font numbers its glyphs in a way of its own.
};

}  // namespace hustings
