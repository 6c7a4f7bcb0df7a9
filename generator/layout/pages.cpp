#include "generator/layout/pages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/layout/flow.hpp"
#include "generator/layout/room_survey.hpp"
#include "generator/template/expand.hpp"

namespace hustings {

std::vector<FramePtr> lay_out(const Template& source, const Scope& values, const TemplateResources& given,
                              FontPool& fonts, const std::string& subject) {
  const FontPool::Lease lease(fonts);
  const LayoutResources resources{given, lease.fonts()};
  std::vector<FramePtr> pages;
  const bool is_survey = resources.printed != nullptr && resources.printed->surveyed;
  const auto whole_page = [&](const Box& box, Size size) {
    Arranger arranger(resources, subject);
    Frame content = arranger.arrange(box, {size, true, true});
    arranger.require_fit(box, content.size, size);
    content.size = size;
    if (is_survey) note_rooms(arranger, kEndless, resources);
    if (resources.rest != nullptr) std::ranges::move(arranger.rest(), std::back_inserter(*resources.rest));
    return content;
  };
  expand(source, values, resources, [&](const PageSource& page) {
    if (pages.size() >= kMaxPages)
      fail(source.where, fmt::format("this template is past the limit of {} pages", kMaxPages));
    if (page.box.kind != ElementKind::flow) {
      pages.push_back(std::make_shared<const Frame>(whole_page(page.box, page.size)));
      return;
    }
    Arranger arranger(resources, subject);
    std::vector<Frame> poured = pour(page.box, page.size, arranger);
    if (is_survey)
      note_rooms(arranger, page.size.height - page.box.place.padding.top - page.box.place.padding.bottom,
                 resources);
    const auto count = static_cast<int>(pages.size() + poured.size());
    for (Frame& frame : poured) {
      Frame decorated = decorate(page.box, std::move(frame));
      decorated.origin = origin_of(page.box);
      Frame furniture = whole_page(page.overlay(static_cast<int>(pages.size()) + 1, count), page.size);
      furniture.origin.role = Origin::Role::furniture;
      decorated.place(std::move(furniture), Point{});
      pages.push_back(std::make_shared<const Frame>(std::move(decorated)));
    }
  });
  return pages;
}

}  // namespace hustings
