#include "generator/render/pdf/blank_font.hpp"

#include <fmt/format.h>
#include <hb.h>

#include <vector>

#include "generator/base/handle.hpp"
#include "generator/render/pdf/deflate.hpp"
#include "generator/render/pdf/font_blob.hpp"
#include "generator/render/pdf/text_map.hpp"

namespace hustings {
namespace {

constexpr int kEm = 1000;
constexpr auto kWidth = static_cast<int>(kBlankWidth * kEm);
constexpr int kAscent = 800;
constexpr int kDescent = -200;

std::string big_endian(const std::vector<int>& words) {
  std::string bytes;
  for (const int word : words) {
    bytes += static_cast<char>(static_cast<unsigned>(word) >> 8U);
    bytes += static_cast<char>(word);
  }
  return bytes;
}

/// TrueType, with only the tables that a PDF needs. It has two glyphs, and neither has an outline.
std::string program() {
  const std::vector<std::pair<const char*, std::vector<int>>> tables{
      {"head", {1, 0, 1, 0, 0, 0,        0x5F0F, 0x3CF5,  3, kEm, 0, 0, 0, 0,
                0, 0, 0, 0, 0, kDescent, kWidth, kAscent, 0, 8,   2, 0, 0}},
      {"hhea", {1, 0, kAscent, kDescent, 0, kWidth, 0, 0, kWidth, 1, 0, 0, 0, 0, 0, 0, 0, 2}},
      {"maxp", {1, 0, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}},
      {"hmtx", {kWidth, 0, kWidth, 0}},
      {"loca", {0, 0, 0}},
      {"glyf", {0, 0}}};
  const Handle<hb_face_t, hb_face_destroy> face(hb_face_builder_create());
  for (const auto& [name, words] : tables) {
    const std::string bytes = big_endian(words);
    const FontBlob table(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                        HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
    hb_face_builder_add_table(face.get(), hb_tag_from_string(name, 4), table.get());
  }
  return bytes_of(FontBlob(hb_face_reference_blob(face.get())));
}

}  // namespace

PdfObjects::Object embed_blank_font(const std::set<char16_t>& characters, PdfObjects& file) {
  const std::string name = "HustingsBlank";
  const std::string bytes = program();
  const PdfObjects::Object descriptor = file.add(
      fmt::format("<< /Type /FontDescriptor /FontName /{0} /Flags 4 /FontBBox [0 {1} {2} {3}] /ItalicAngle 0 "
                  "/Ascent {3} /Descent {1} /CapHeight {3} /StemV 80 >>",
                  name, kDescent, kWidth, kAscent));
  file.set(descriptor, "/FontFile2",
           file.stream(deflated(bytes), "/FlateDecode", {{"/Length1", std::to_string(bytes.size())}}));
  const PdfObjects::Object glyphs =
      file.add(fmt::format("<< /Type /Font /Subtype /CIDFontType2 /BaseFont /{} /DW {} "
                           "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>",
                           name, kWidth));
  file.set(glyphs, "/FontDescriptor", descriptor);
  const std::vector<int> second_glyph_for_all(*characters.rbegin() + 1U, 1);
  file.set(glyphs, "/CIDToGIDMap", file.stream(deflated(big_endian(second_glyph_for_all))));
  CodeTexts texts;
  for (const unsigned character : characters) texts[character] = fmt::format("{:04x}", character);
  return add_font_with_texts(name, glyphs, texts, file);
}

}  // namespace hustings
