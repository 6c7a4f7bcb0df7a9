#include "generator/layout/pages.hpp"

#include <fmt/core.h>

#include "generator/layout/flow.hpp"
#include "generator/template/expand.hpp"

namespace hustings {

std::vector<FramePtr> lay_out(const Template& source, const Scope& values, const Studio& studio,
                              const std::string& subject) {
  std::vector<FramePtr> pages;
  const auto whole_page = [&](const Box& box, Size size) {
    Arranger arranger(studio, subject);
    Frame content = arranger.arrange(box, {size, true, true});
    arranger.require_fit(box, content.size, size);
    content.size = size;
    return content;
  };
  expand(source, values, studio, [&](const PageSource& page) {
    if (pages.size() >= kMaxPages)
      fail(source.where, fmt::format("this template is past the limit of {} pages", kMaxPages));
    if (page.box.kind != ElementKind::flow) {
      pages.push_back(std::make_shared<const Frame>(whole_page(page.box, page.size)));
      return;
    }
    Arranger arranger(studio, subject);
    std::vector<Frame> poured = pour(page.box, page.size, arranger);
    const auto count = static_cast<int>(pages.size() + poured.size());
    for (Frame& frame : poured) {
      Frame decorated = decorate(page.box, std::move(frame));
      decorated.place(whole_page(page.overlay(static_cast<int>(pages.size()) + 1, count), page.size),
                      Point{});
      pages.push_back(std::make_shared<const Frame>(std::move(decorated)));
    }
  });
  return pages;
}

}  // namespace hustings
