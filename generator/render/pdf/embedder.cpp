#include "generator/render/pdf/embedder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/render/pdf/blank_font.hpp"
#include "generator/render/pdf/deflate.hpp"

namespace hustings {
namespace {

/// In the order in which the pages first use them, since their addresses differ from run to run.
struct UsedFonts {
  std::vector<const PdfFont*> order;
  std::map<const PdfFont*, FontUse> glyphs;
  std::set<char16_t> blanks;

  void add(const PdfContent& content) {
    for (const auto& [font, own] : content.fonts) {
      if (!glyphs.contains(font)) order.push_back(font);
      glyphs[font].add(own);
    }
    blanks.insert(content.blanks.begin(), content.blanks.end());
    for (const PdfContent& group : content.groups) add(group);
  }
};

}  // namespace

PdfEmbedder::PdfEmbedder(const std::vector<const PdfPage*>& pages, PdfObjects& file,
                         std::list<PdfObjects>& sources)
    : file_(file), sources_(sources) {
  UsedFonts used;
  for (const PdfPage* page : pages) used.add(page->content);
  for (const PdfFont* font : used.order) fonts_[font] = font->embed(used.glyphs[font], file_);
  if (!used.blanks.empty()) blank_font_ = embed_blank_font(used.blanks, file_);
}

PdfObjects::Object PdfEmbedder::resources_of(const PdfContent& content) {
  std::vector<const PdfFont*> faces(content.fonts.size());
  std::ranges::transform(content.fonts, faces.begin(), [](const auto& font) { return font.first; });
  const Uses uses{faces, content.pictures, content.opacities, content.shadings};
  if (content.groups.empty() && resources_.contains(uses)) return resources_[uses];

  const Object all = file_.add("<< /Font << >> /XObject << >> /ExtGState << >> >>");
  if (content.groups.empty()) resources_[uses] = all;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    for (const auto& [role, font] : fonts_.at(faces[i]))
      file_.set(file_.get(all, "/Font"), font_name(i, role), font);
  }
  if (blank_font_) file_.set(file_.get(all, "/Font"), "/B", *blank_font_);
  for (std::size_t i = 0; i < content.pictures.size(); ++i) {
    const PdfPicture* picture = content.pictures[i];
    if (!pictures_.contains(picture)) pictures_[picture] = picture->embed(file_, sources_);
    file_.set(file_.get(all, "/XObject"), fmt::format("/X{}", i), pictures_[picture]);
  }
  for (std::size_t i = 0; i < content.opacities.size(); ++i)
    file_.set(file_.get(all, "/ExtGState"), fmt::format("/G{}", i),
              file_.parse(fmt::format("<< /ca {0:.3f} /CA {0:.3f} >>", content.opacities[i])));
  for (std::size_t i = 0; i < content.shadings.size(); ++i) add_shading(content.shadings[i], i, all);
  for (std::size_t i = 0; i < content.groups.size(); ++i)
    file_.set(file_.get(all, "/XObject"), fmt::format("/T{}", i), group_of(content.groups[i]));
  return all;
}

void PdfEmbedder::add_shading(const PdfShading& shading, std::size_t number, Object resources) {
  if (!shadings_.contains(shading)) shadings_[shading] = file_.add(shading.colours);
  if (!file_.has(resources, "/Shading")) file_.set(resources, "/Shading", file_.parse("<< >>"));
  file_.set(file_.get(resources, "/Shading"), fmt::format("/S{}", number), shadings_[shading]);
  if (shading.alpha.empty()) return;

  if (!masks_.contains(shading)) {
    const Object greys =
        file_.stream(deflated("/S sh"), "/FlateDecode",
                     {{"/Subtype", "/Form"},
                      {"/BBox", "[-2 -2 2 2]"},
                      {"/Group", "<< /S /Transparency /CS /DeviceGray >>"},
                      {"/Resources", fmt::format("<< /Shading << /S {} >> >>", shading.alpha)}});
    masks_[shading] = file_.add("<< /SMask << /Type /Mask /S /Luminosity >> >>");
    file_.set(file_.get(masks_[shading], "/SMask"), "/G", greys);
  }
  file_.set(file_.get(resources, "/ExtGState"), fmt::format("/M{}", number), masks_[shading]);
}

PdfObjects::Object PdfEmbedder::group_of(const PdfContent& group) {
  const Rect& box = group.bounds;
  const std::string corners = fmt::format("[{:.2f} {:.2f} {:.2f} {:.2f}]", box.left().points(),
                                          box.top().points(), box.right().points(), box.bottom().points());
  const Object form = file_.stream(group.stream, "/FlateDecode",
                                   {{"/Subtype", "/Form"},
                                    {"/BBox", corners},
                                    {"/Group", "<< /S /Transparency /I true /CS /DeviceRGB >>"}});
  file_.set(form, "/Resources", resources_of(group));
  return form;
}

}  // namespace hustings
