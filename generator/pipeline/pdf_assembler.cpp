#include "generator/pipeline/pdf_assembler.hpp"

namespace hustings {

DrawnSheet draw_sheet(const std::function<Sheet(LayoutLog&)>& make, const PartContext& part_context,
                      PdfResources& resources) {
  const Purpose purpose = part_context.build().purpose();
  DrawnSheet drawn;
  drawn.log.diagnostics.attempt([&] {
    const Sheet sheet = make(drawn.log);
    drawn.log.diagnostics.stop_on_error();
    const bool draws = purpose == Purpose::print || purpose == Purpose::check;
    for (const FramePtr& side : {sheet.front, sheet.back}) {
      if (!side) continue;
      drawn.sides.emplace_back(
          draws ? draw_pdf_page(*side, resources, part_context.part().is_tagged) : PdfPage{side->size, {}},
          has_navigation(*side) ? side : nullptr);
    }
  });
  return drawn;
}

void PdfAssembler::add(const Part& part, const std::vector<DrawnSheet>& sheets, bool is_padded) {
  navigator_.begin_section(part.id, part_context_.plain(part.title));
  for (const DrawnSheet& sheet : sheets) {
    for (const auto& [page, frame] : sheet.sides) add_page(page, frame);
    if (sheet.sides.size() == 1 && two_sided_ && (is_padded || &sheet != &sheets.back()))
      add_page(blanks_.emplace_back(draw_pdf_page({sheet.sides.front().first.size}, resources_)), nullptr);
  }
}

void PdfAssembler::add_page(const PdfPage& page, const FramePtr& frame) {
  navigator_.add_page(frame ? *frame : Frame{});
  pages_.push_back(&page);
}

std::shared_ptr<const Spool> PdfAssembler::finish(Diagnostics& diagnostics) const {
  LayoutLog links;
  const Navigation navigation = navigator_.finish(links.diagnostics);
  if (part_context_.options().draft) links.make_errors_warnings();
  diagnostics.add(links.diagnostics);
  diagnostics.stop_on_error();
  if (part_context_.build().purpose() != Purpose::print || pages_.empty()) return {};
  using Duplex = DocumentInfo::Duplex;
  const Duplex edge =
      part_context_.options().flip == Flip::long_edge ? Duplex::long_edge : Duplex::short_edge;
  const auto file = std::make_shared<Spool>();
  write_pdf(
      pages_,
      {part_context_.plain(part_context_.build().kit().title) + " \u2013 " +
           part_context_.plain(part_context_.part().title),
       part_context_.language().tag(), two_sided_ ? edge : Duplex::none, part_context_.part().is_tagged},
      navigation, *file);
  return file;
}

}  // namespace hustings
