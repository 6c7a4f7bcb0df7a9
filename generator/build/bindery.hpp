#pragma once

#include <list>
#include <vector>

#include "generator/build/printout.hpp"
#include "generator/render/pdf/document.hpp"

namespace hustings {

/// A sheet as PDFs take it. The frames are kept only if they have links or bookmarks.
struct DrawnSheet {
  std::vector<std::pair<PdfPage, FramePtr>> sides;
  Trace trace;
};

DrawnSheet draw_sheet(const std::function<Sheet(Trace&)>& make, Purpose purpose, PdfStock& stock);

/// Gathers the sheets of one PDF, which must outlive it.
class Bindery {
 public:
  Bindery(const Job& job, bool two_sided, PdfStock& stock)
      : job_(job), two_sided_(two_sided), stock_(stock) {}

  /// `is_padded` gives the last sheet a blank back too.
  void add(const Part& part, const std::vector<DrawnSheet>& sheets, bool is_padded);
  std::size_t pages() const { return pages_.size(); }
  /// Follows the links, and returns the PDF if the purpose is to print it.
  std::string finish(Diagnostics& diagnostics) const;

 private:
  void add_page(const PdfPage& page, const FramePtr& frame);

  const Job& job_;
  bool two_sided_;
  PdfStock& stock_;
  Navigator navigator_;
  std::vector<const PdfPage*> pages_;
  std::list<PdfPage> blanks_;
};

}  // namespace hustings
