#include "generator/pipeline/large_print.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/impose/grid.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

/// A booklet's page then fills the width of Letter or A4.
constexpr double kEnlargement = 1.55;
constexpr Length kLeastLargePrint = 15.0_pt;

FramePtr enlarged(FramePtr page, Size paper) {
  const Size size = page->size;
  if ((size.width > size.height) != (paper.width > paper.height)) paper = paper.turned();
  const double scale = std::min(paper.width / size.width, paper.height / size.height);
  const Point at = centred({size.width * scale, size.height * scale}, paper).origin;
  return std::make_shared<const Frame>(
      Frame{paper, {Group{Transform::move(at) * Transform::scale(scale, scale), std::move(page)}}});
}

/// The size that most of the text has. It is 0 if there is no text.
Length usual_type_size(const std::vector<FramePtr>& pages) {
  std::map<Length, std::size_t> glyphs{{Length(), 0}};
  for (const FramePtr& page : pages) {
    for_each_text_run(*page, [&](const TextRun& run, const Transform& transform) {
      glyphs[run.size * transform.magnification()] += run.glyphs.size();
    });
  }
  return std::ranges::max_element(glyphs, {}, [](const auto& size) { return size.second; })->first;
}

}  // namespace

std::vector<FramePtr> large_print_pages(const PartContext& part_context, const Reference& source,
                                        LayoutLog& log) {
  const Size paper = part_context.paper().size;
  const Record names = part_context.as_paper({paper.width / kEnlargement, paper.height / kEnlargement},
                                             PartContext::PageKind::large_print);
  std::vector<FramePtr> pages = part_context.lay_pages(source, names, log);
  for (FramePtr& page : pages) page = enlarged(std::move(page), paper);
  if (const Length size = usual_type_size(pages); size > Length() && size < kLeastLargePrint)
    log.diagnostics.warn(source.where,
                         fmt::format("most of the large print is only {:.1f} pt", size.points()),
                         "give the template 'size: paper', and larger type when 'paper.large_print'");
  return pages;
}

}  // namespace hustings
