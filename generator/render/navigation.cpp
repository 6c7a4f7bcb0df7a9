#include "generator/render/navigation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/base/suggest.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

Navigation::Place resolve(const Link& link, const std::map<std::string, Navigation::Place>& targets) {
  const auto target = targets.find(link.target);
  if (target != targets.end()) return target->second;
  Names names;
  for (const auto& known : targets) names.push_back(known.first);
  throw Error({fmt::format("this link leads to '{}', which is not in the PDF", link.target), link.where,
               suggest(link.target, names), Diagnostic::Severity::error, "links"});
}

}  // namespace

bool has_navigation(const Frame& page) {
  return std::ranges::any_of(page.items, [](const Item& item) {
    return item.visit([](const Link&) { return true; }, [](const Destination&) { return true; },
                      [](const Group& group) { return has_navigation(*group.frame); },
                      [](const Shape&) { return false; }, [](const TextRun&) { return false; },
                      [](const Image&) { return false; }, [](const Shadow&) { return false; });
  });
}

void Navigator::begin_section(const std::string& id, const std::string& title) {
  starts_[id] = {pages_, {}, title};
  sections_.push_back({{title, 1, {pages_, {}}}});
}

void Navigator::add_page(const Frame& page) {
  Section& section = sections_.back();
  walk(page, [&](const Item& item, const Transform& transform) {
    const auto add_link = [&](const Link& link) {
      section.links.emplace_back(pages_, Link{transform(link.rect), link.target, link.where, link.tag});
    };
    const auto add_destination = [&](const Destination& destination) {
      const Navigation::Place place{pages_, transform(destination.at).y,
                                    destination.bookmark.empty() ? destination.name : destination.bookmark};
      if (!destination.name.empty()) section.targets.emplace(destination.name, place);
      if (!destination.bookmark.empty())
        section.bookmarks.push_back({destination.bookmark, destination.level, place});
    };
    item.visit(
        add_link, add_destination, [](const Shape&) {}, [](const TextRun&) {}, [](const Image&) {},
        [](const Group&) {}, [](const Shadow&) {});
  });
  ++pages_;
}

Navigation Navigator::finish(Diagnostics& diagnostics) const {
  Navigation navigation;
  const int indent = sections_.size() > 1 ? 1 : 0;
  for (const Section& section : sections_) {
    if (indent > 0) navigation.bookmarks.push_back(section.own);
    for (const Navigation::Bookmark& bookmark : section.bookmarks)
      navigation.bookmarks.push_back({bookmark.title, bookmark.level + indent, bookmark.to});
    Targets targets = section.targets;
    targets.insert(starts_.begin(), starts_.end());
    for (const auto& link : section.links) {
      diagnostics.attempt([&] {
        navigation.links.push_back(
            {link.first, link.second.rect, resolve(link.second, targets), link.second.tag});
      });
    }
  }
  return navigation;
}

}  // namespace hustings
