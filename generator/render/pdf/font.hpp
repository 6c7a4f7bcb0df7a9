// Embedding a font, with the text of its glyphs.

#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "generator/render/pdf/file.hpp"
#include "generator/scene/frame.hpp"

struct hb_font_t;

namespace hustings {

/// The glyphs that some pages use, each with the text that it stands for.
using GlyphTexts = std::map<unsigned, std::string>;

/// Of two texts for one glyph, such as a space and a no-break space, this keeps the plainer.
void note_glyph(GlyphTexts& glyphs, unsigned glyph, std::string_view text);

/// A mute font's glyphs stand for no text, since a `TextLayer` has that.
enum class FontRole : std::uint8_t { plain, mute };

/// What some pages show with a face.
struct FontUse {
  GlyphTexts plain{};
  std::set<unsigned> mute{};

  void add(const FontUse& other);
};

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
  /// The one character of a cluster that a glyph is the usual one for, or else all of it.
  std::string_view share_of(unsigned glyph, std::string_view cluster) const;

  /// Adds the font to a file with only the glyphs that are used, once for all the roles that it has.
  std::map<FontRole, PdfObjects::Object> embed(const FontUse& use, PdfObjects& file) const;

 private:
  std::string subset(const std::set<unsigned>& glyphs) const;
  PdfObjects::Object embed_glyphs(const std::set<unsigned>& glyphs, const std::string& program,
                                  const std::string& name, PdfObjects& file) const;

  Face face_;
  std::shared_ptr<hb_font_t> font_;
  bool is_cff_ = false;
  std::vector<unsigned> codes_;  // Empty unless the font numbers its glyphs in a way of its own.
};

}  // namespace hustings
