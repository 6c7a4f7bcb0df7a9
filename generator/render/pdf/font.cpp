#include "generator/render/pdf/font.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftcid.h>
#include <glib.h>
#include <hb-ot.h>
#include <hb-subset.h>

#include <algorithm>
#include <array>

#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"
#include "generator/render/pdf/deflate.hpp"
#include "generator/render/pdf/font_blob.hpp"
#include "generator/render/pdf/text_map.hpp"

namespace hustings {
namespace {

constexpr int kEm = 1000;
/// Fontconfig keeps a variable font's named instance, from 1, above the index of the face in its file.
constexpr unsigned kInstanceShift = 16;

hb_tag_t tag(const char* letters) { return hb_tag_from_string(letters, 4); }

bool has_table(hb_face_t* face, const char* name) {
  return hb_blob_get_length(FontBlob(hb_face_reference_table(face, tag(name))).get()) > 0;
}

/// A CID-keyed font is addressed by its own numbers, which HarfBuzz does not give.
std::vector<unsigned> character_ids(const Face& face) {
  FT_Library started = nullptr;
  FT_Face opened = nullptr;
  FT_Bool is_keyed = 0;
  if (FT_Init_FreeType(&started) != 0) throw std::bad_alloc();
  const Handle<FT_LibraryRec_, FT_Done_FreeType> library(started);
  if (FT_New_Face(started, face.file.c_str(), face.index, &opened) != 0) return {};
  FT_Get_CID_Is_Internally_CID_Keyed(opened, &is_keyed);
  std::vector<unsigned> ids(is_keyed == 0 ? 0 : static_cast<std::size_t>(opened->num_glyphs));
  for (unsigned glyph = 0; glyph < ids.size(); ++glyph)
    FT_Get_CID_From_Glyph_Index(opened, glyph, &ids[glyph]);
  return ids;
}

/// Six capitals that differ between subsets, and the font's own name.
std::string subset_name(hb_face_t* face, const std::string& program) {
  std::array<char, 64> own{};
  auto size = static_cast<unsigned>(own.size());
  hb_ot_name_get_utf8(face, HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &size, own.data());
  std::string name;
  for (std::uint32_t hash = fingerprint(program); name.size() < 6; hash /= 26)
    name += static_cast<char>('A' + hash % 26);
  name += '+';
  std::ranges::copy_if(own, std::back_inserter(name), [](char c) { return g_ascii_isalnum(c) || c == '-'; });
  return name;
}

}  // namespace

void note_glyph(GlyphTexts& glyphs, unsigned glyph, std::string_view text) {
  std::string& known = glyphs[glyph];
  if (known.empty() ||
      (!text.empty() && std::pair(text.size(), text) < std::pair(known.size(), std::string_view(known))))
    known = text;
}

void FontUse::add(const FontUse& other) {
  for (const auto& [glyph, text] : other.plain) note_glyph(plain, glyph, text);
  mute.insert(other.mute.begin(), other.mute.end());
}

PdfFont::PdfFont(const Face& face) : face_(face) {
  const FontBlob blob(hb_blob_create_from_file(face.file.c_str()));
  const auto index = static_cast<unsigned>(face.index);
  const Handle<hb_face_t, hb_face_destroy> own(
      hb_face_create(blob.get(), index & ((1U << kInstanceShift) - 1)));
  is_cff_ = has_table(own.get(), "CFF ");
  if (!is_cff_ && !has_table(own.get(), "glyf"))
    fail({}, fmt::format("the font {} has no outlines that a PDF can hold", face.file),
         "use a static TrueType or OpenType font");
  font_.reset(hb_font_create(own.get()), hb_font_destroy);
  hb_font_set_scale(font_.get(), kEm, kEm);
  if (index >> kInstanceShift > 0) hb_font_set_var_named_instance(font_.get(), (index >> kInstanceShift) - 1);
  hb_font_make_immutable(font_.get());
  if (is_cff_) codes_ = character_ids(face);
}

int PdfFont::width(unsigned glyph) const { return hb_font_get_glyph_h_advance(font_.get(), glyph); }

bool PdfFont::stands_for(unsigned glyph, std::string_view text) const {
  hb_codepoint_t usual = 0;
  return !text.empty() && first_character(text) == text &&
         hb_font_get_nominal_glyph(font_.get(), g_utf8_get_char(&text.front()), &usual) != 0 &&
         usual == glyph;
}

std::string_view PdfFont::share_of(unsigned glyph, std::string_view cluster) const {
  for (std::string_view rest = cluster; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
    if (stands_for(glyph, first_character(rest))) return first_character(rest);
  }
  return cluster;
}

/// Glyphs keep their numbers, because the pages were written before it was known which are used.
std::string PdfFont::subset(const std::set<unsigned>& glyphs) const {
  hb_face_t* face = hb_font_get_face(font_.get());
  const Handle<hb_subset_input_t, hb_subset_input_destroy> input(hb_subset_input_create_or_fail());
  if (!input) throw std::bad_alloc();
  hb_subset_input_set_flags(input.get(),
                            HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                (is_cff_ ? HB_SUBSET_FLAGS_DESUBROUTINIZE : HB_SUBSET_FLAGS_NO_HINTING));
  for (const unsigned glyph : glyphs) hb_set_add(hb_subset_input_glyph_set(input.get()), glyph);
  for (const char* table :
       {"GSUB", "GPOS", "GDEF", "MATH", "COLR", "CPAL", "STAT", "vmtx", "vhea", "VORG", "cmap"})
    hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG), tag(table));
  unsigned axes = hb_ot_var_get_axis_count(face);
  unsigned set_axes = 0;
  std::vector<hb_ot_var_axis_info_t> infos(axes);
  hb_ot_var_get_axis_infos(face, 0, &axes, infos.data());
  const float* places = hb_font_get_var_coords_design(font_.get(), &set_axes);
  for (unsigned axis = 0; axis < axes; ++axis)
    hb_subset_input_pin_axis_location(input.get(), face, infos[axis].tag,
                                      axis < set_axes ? places[axis] : infos[axis].default_value);
  const Handle<hb_face_t, hb_face_destroy> small(hb_subset_or_fail(face, input.get()));
  const FontBlob whole(small ? hb_face_reference_blob(small.get()) : hb_blob_get_empty());
  const Handle<hb_face_t, hb_face_destroy> reread(hb_face_create(whole.get(), 0));
  std::string program =
      is_cff_ ? bytes_of(FontBlob(hb_face_reference_table(reread.get(), tag("CFF ")))) : bytes_of(whole);
  if (program.empty())
    fail({}, fmt::format("the font {} cannot be embedded", face_.file), "it may be damaged");
  return program;
}

PdfObjects::Object PdfFont::embed_glyphs(const std::set<unsigned>& glyphs, const std::string& program,
                                         const std::string& name, PdfObjects& file) const {
  hb_font_extents_t line{};
  hb_font_get_h_extents(font_.get(), &line);
  std::array box{0, line.descender, 0, line.ascender};
  std::string widths;
  for (const unsigned glyph : glyphs) {
    hb_glyph_extents_t ink{};
    hb_font_get_glyph_extents(font_.get(), glyph, &ink);
    box = {std::min(box[0], ink.x_bearing), std::min(box[1], ink.y_bearing + ink.height),
           std::max(box[2], ink.x_bearing + ink.width), std::max(box[3], ink.y_bearing)};
    widths += fmt::format("{} [{}] ", code(glyph), width(glyph));
  }
  const PdfObjects::Object descriptor = file.add(fmt::format(
      "<< /Type /FontDescriptor /FontName /{} /Flags 4 /FontBBox [{} {} {} {}] /ItalicAngle {:.0f} /Ascent "
      "{} /Descent {} "
      "/CapHeight {} /StemV 80 >>",
      name, box[0], box[1], box[2], box[3], hb_style_get_value(font_.get(), HB_STYLE_TAG_SLANT_ANGLE),
      line.ascender, line.descender, line.ascender));
  file.set(descriptor, is_cff_ ? "/FontFile3" : "/FontFile2",
           file.stream(deflated(program), "/FlateDecode",
                       {{is_cff_ ? "/Subtype" : "/Length1",
                         is_cff_ ? "/CIDFontType0C" : std::to_string(program.size())}}));
  const PdfObjects::Object inner =
      file.add(fmt::format("<< /Type /Font /Subtype {} /BaseFont /{} /CIDSystemInfo << /Registry (Adobe) "
                           "/Ordering (Identity) /Supplement 0 >> /W [{}] >>",
                           is_cff_ ? "/CIDFontType0" : "/CIDFontType2 /CIDToGIDMap /Identity", name, widths));
  file.set(inner, "/FontDescriptor", descriptor);
  return inner;
}

std::map<FontRole, PdfObjects::Object> PdfFont::embed(const FontUse& use, PdfObjects& file) const {
  std::set<unsigned> glyphs = use.mute;
  std::map<FontRole, CodeTexts> texts;
  for (const auto& [glyph, text] : use.plain) {
    glyphs.insert(glyph);
    texts[FontRole::plain][code(glyph)] = utf16_in_hex(text);
  }
  // Readers that go by glyphs pass over a space, but make up a character for a code that has none.
  for (const unsigned glyph : use.mute) texts[FontRole::mute][code(glyph)] = utf16_in_hex(" ");

  const std::string program = subset(glyphs);
  const std::string name = subset_name(hb_font_get_face(font_.get()), program);
  const PdfObjects::Object inner = embed_glyphs(glyphs, program, name, file);
  std::map<FontRole, PdfObjects::Object> fonts;
  for (const auto& [role, own] : texts) fonts[role] = add_font_with_texts(name, inner, own, file);
  return fonts;
}

}  // namespace hustings
