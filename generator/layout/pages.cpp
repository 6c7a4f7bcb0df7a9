#include "generator/layout/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generator/layout/flow.hpp"
#include "generator/layout/room_survey.hpp"
#include "generator/scene/walk.hpp"
#include "generator/template/expand.hpp"

namespace hustings {
namespace {

constexpr int kMostPasses = 4;

/// From 1. Of two targets with one name, the first counts, as it does for links.
std::map<std::string, int> pages_of_targets(const std::vector<FramePtr>& pages) {
  std::map<std::string, int> numbers;
  int number = 0;
  const auto note = [&](const Destination& place) { numbers.emplace(place.name, number); };
  for (const FramePtr& page : pages) {
    ++number;
    walk(*page, [&](const Item& item, const Transform&) {
      item.visit(
          note, [](const Shape&) {}, [](const TextRun&) {}, [](const Image&) {}, [](const Group&) {},
          [](const Link&) {}, [](const Shadow&) {});
    });
  }
  return numbers;
}

class PageMaker {
 public:
  PageMaker(const Template& source, const Scope& values, LayoutResources given, const std::string& subject)
      : source_(source), values_(values), resources_(std::move(given)), subject_(subject) {
    resources_.page_numbers = &numbers_;
  }

  /// Pages that print the numbers of others are made again, until those stay where they are.
  std::vector<FramePtr> run() {
    const std::size_t known_rest = resources_.rest == nullptr ? 0 : resources_.rest->size();
    make_pages();
    for (int pass = 0; asking_pages_ > 0; ++pass) {
      std::map<std::string, int> found = pages_of_targets(pages_);
      if (found == numbers_.by_target) break;
      if (pass == kMostPasses)
        fail(source_.where, "the page numbers keep moving the pages that they count",
             "give the box that prints 'page_number' a width and a height");
      numbers_.by_target = std::move(found);
      if (resources_.rest != nullptr) resources_.rest->resize(known_rest);
      make_pages();
    }
    return std::move(pages_);
  }

 private:
  /// Those after the last that asks for a number are kept, if they have not moved.
  void make_pages() {
    const std::vector<FramePtr> earlier = std::exchange(pages_, {});
    const std::size_t kept_from = std::exchange(asking_pages_, 0);
    expand(source_, values_, resources_, [&](const PageSource& page) {
      add(page);
      if (std::exchange(numbers_.was_asked, false)) asking_pages_ = pages_.size();
      if (pages_.size() != kept_from || resources_.format.runs_on) return true;
      pages_.insert(pages_.end(), earlier.begin() + std::ssize(pages_), earlier.end());
      return false;
    });
  }

  bool is_survey() const { return resources_.printed != nullptr && resources_.printed->surveyed; }

  Frame whole_page(const Box& box, Size size) const {
    Arranger arranger(resources_, subject_);
    Frame content = arranger.arrange(box, {size, true, true});
    arranger.require_fit(box, content.size, size);
    content.size = size;
    if (is_survey()) note_rooms(arranger, kEndless, resources_);
    if (resources_.rest != nullptr) std::ranges::move(arranger.rest(), std::back_inserter(*resources_.rest));
    return content;
  }

  void add(const PageSource& page) {
    if (pages_.size() >= kMaxPages)
      fail(source_.where, fmt::format("this template is past the limit of {} pages", kMaxPages));
    if (page.box.kind != ElementKind::flow) {
      pages_.push_back(std::make_shared<const Frame>(whole_page(page.box, page.size)));
      return;
    }
    Arranger arranger(resources_, subject_);
    std::vector<Frame> poured = pour(page.box, page.size, arranger);
    if (is_survey())
      note_rooms(arranger, page.size.height - page.box.place.padding.top - page.box.place.padding.bottom,
                 resources_);
    const auto count = static_cast<int>(pages_.size() + poured.size());
    for (Frame& frame : poured) {
      Frame decorated = decorate(page.box, std::move(frame));
      decorated.origin = origin_of(page.box);
      Frame furniture = whole_page(page.overlay(static_cast<int>(pages_.size()) + 1, count), page.size);
      furniture.origin.role = Origin::Role::furniture;
      furniture.origin.tag = make_tag({Tag::Kind::decoration});
      decorated.place(std::move(furniture), Point{});
      pages_.push_back(std::make_shared<const Frame>(std::move(decorated)));
    }
  }

  const Template& source_;
  const Scope& values_;
  LayoutResources resources_;
  const std::string& subject_;
  PageNumbers numbers_;
  std::vector<FramePtr> pages_;
  std::size_t asking_pages_ = 0;  // Up to the last that has `page_of`.
};

}  // namespace

std::vector<FramePtr> lay_out(const Template& source, const Scope& values, const TemplateResources& given,
                              FontPool& fonts, const std::string& subject) {
  const FontPool::Lease lease(fonts);
  return PageMaker(source, values, {given, lease.fonts()}, subject).run();
}

}  // namespace hustings
