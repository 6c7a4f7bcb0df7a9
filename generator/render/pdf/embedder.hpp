// Putting what pages draw with into a file.

#pragma once

#include <list>
#include <map>
#include <tuple>

#include "generator/render/pdf/page.hpp"

namespace hustings {

/// Embeds each font, picture and shading of a document once.
class PdfEmbedder {
 public:
  using Object = PdfObjects::Object;

  /// `sources` keeps what the file reads from until it is written.
  PdfEmbedder(const std::vector<const PdfPage*>& pages, PdfObjects& file, std::list<PdfObjects>& sources);

  /// Contents that use the same things share one list of them.
  Object resources_of(const PdfContent& content);

 private:
  using Uses = std::tuple<std::vector<const PdfFont*>, std::vector<const PdfPicture*>, std::vector<double>,
                          std::vector<PdfShading>>;

  void add_shading(const PdfShading& shading, std::size_t number, Object resources);
  Object group_of(const PdfContent& group);

  PdfObjects& file_;
  std::list<PdfObjects>& sources_;
  std::map<const PdfFont*, std::map<FontRole, Object>> fonts_;
  std::optional<Object> blank_font_;
  std::map<const PdfPicture*, Object> pictures_;
  std::map<PdfShading, Object> shadings_;
  std::map<PdfShading, Object> masks_;
  std::map<Uses, Object> resources_;
};

}  // namespace hustings
