// From sheets to one PDF.

#pragma once

#include <list>
#include <vector>

#include "generator/pipeline/printout.hpp"
#include "generator/render/pdf/document.hpp"

namespace hustings {

/// A sheet as PDFs take it. The frames are kept only if they have links or bookmarks.
struct DrawnSheet {
  std::vector<std::pair<PdfPage, FramePtr>> sides;
  LayoutLog log;
};

DrawnSheet draw_sheet(const std::function<Sheet(LayoutLog&)>& make, const PartContext& part_context,
                      PdfResources& resources);

/// Gathers the sheets of one PDF, which must outlive it.
class PdfAssembler {
 public:
  PdfAssembler(const PartContext& part_context, bool two_sided, PdfResources& resources)
      : part_context_(part_context), two_sided_(two_sided), resources_(resources) {}

  /// `is_padded` gives the last sheet a blank back too.
  void add(const Part& part, const std::vector<DrawnSheet>& sheets, bool is_padded);
  std::size_t pages() const { return pages_.size(); }
  /// Follows the links, and returns the PDF if the purpose is to print it.
  std::shared_ptr<const Spool> finish(Diagnostics& diagnostics) const;

 private:
  void add_page(const PdfPage& page, const FramePtr& frame);

  const PartContext& part_context_;
  bool two_sided_;
  PdfResources& resources_;
  Navigator navigator_;
  std::vector<const PdfPage*> pages_;
  std::list<PdfPage> blanks_;
};

}  // namespace hustings
