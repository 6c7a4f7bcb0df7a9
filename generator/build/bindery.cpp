#include "generator/build/bindery.hpp"

namespace hustings {

DrawnSheet draw_sheet(const std::function<Sheet(Trace&)>& make, Purpose purpose, PdfStock& stock) {
  DrawnSheet drawn;
  drawn.trace.diagnostics.attempt([&] {
    const Sheet sheet = make(drawn.trace);
    drawn.trace.diagnostics.stop_on_error();
    const bool draws = purpose == Purpose::print || purpose == Purpose::check;
    for (const FramePtr& side : {sheet.front, sheet.back}) {
      if (!side) continue;
      drawn.sides.emplace_back(draws ? draw_pdf_page(*side, stock) : PdfPage{side->size, {}},
                               has_navigation(*side) ? side : nullptr);
    }
  });
  return drawn;
}

void Bindery::add(const Part& part, const std::vector<DrawnSheet>& sheets, bool is_padded) {
  navigator_.begin_section(part.id, job_.plain(part.title));
  for (const DrawnSheet& sheet : sheets) {
    for (const auto& [page, frame] : sheet.sides) add_page(page, frame);
    if (sheet.sides.size() == 1 && two_sided_ && (is_padded || &sheet != &sheets.back()))
      add_page(blanks_.emplace_back(draw_pdf_page({sheet.sides.front().first.size}, stock_)), nullptr);
  }
}

void Bindery::add_page(const PdfPage& page, const FramePtr& frame) {
  navigator_.add_page(frame ? *frame : Frame{});
  pages_.push_back(&page);
}

std::string Bindery::finish(Diagnostics& diagnostics) const {
  Trace links;
  const Navigation navigation = navigator_.finish(links.diagnostics);
  if (job_.options().draft) links.make_errors_warnings();
  diagnostics.add(links.diagnostics);
  diagnostics.stop_on_error();
  if (job_.press().purpose() != Purpose::print || pages_.empty()) return {};
  using Duplex = DocumentInfo::Duplex;
  const Duplex edge = job_.options().flip == Flip::long_edge ? Duplex::long_edge : Duplex::short_edge;
  return write_pdf(pages_,
                   {job_.plain(job_.press().kit().title) + " \u2013 " + job_.plain(job_.part().title),
                    job_.language().tag(), two_sided_ ? edge : Duplex::none},
                   navigation);
}

}  // namespace hustings
