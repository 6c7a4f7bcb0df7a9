#include "generator/render/pdf/text_map.hpp"

#include <fmt/format.h>

#include "generator/render/pdf/deflate.hpp"

namespace hustings {

PdfObjects::Object add_font_with_texts(const std::string& name, PdfObjects::Object glyphs,
                                       const CodeTexts& texts, PdfObjects& file) {
  std::string map =
      "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
      "1 begincodespacerange <0000> <ffff> endcodespacerange\n";
  for (const auto& [code, text] : texts) {
    if (!text.empty()) map += fmt::format("1 beginbfchar <{:04x}> <{}> endbfchar\n", code, text);
  }
  map += "endcmap CMapName currentdict /CMap defineresource pop end end\n";
  const PdfObjects::Object font =
      file.add(fmt::format("<< /Type /Font /Subtype /Type0 /BaseFont /{} /Encoding /Identity-H >>", name));
  file.set(font, "/DescendantFonts", file.array({glyphs}));
  file.set(font, "/ToUnicode", file.stream(deflated(map)));
  return font;
}

}  // namespace hustings
