#include "generator/render/navigation.hpp"

#include <fmt/core.h>

#include <map>

#include "generator/input/suggest.hpp"

namespace hustings {
namespace {

using Targets = std::map<std::string, Navigation::Place>;

Navigation::Place resolve(const Link& link, const Targets& targets) {
  const auto target = targets.find(link.target);
  if (target != targets.end()) return target->second;
  Names names;
  for (const auto& known : targets) names.push_back(known.first);
  throw Error({fmt::format("this link leads to '{}', which is not in the PDF", link.target), link.where,
               suggest(link.target, names), Diagnostic::Severity::error, "links"});
}

}  // namespace

Navigation find_navigation(const Document& document, Diagnostics& diagnostics) {
  Targets sections;
  std::size_t page = 0;
  for (const Section& section : document.sections) {
    sections[section.id] = {page, {}};
    page += section.pages.size();
  }

  Navigation navigation;
  const int indent = document.sections.size() > 1 ? 1 : 0;
  page = 0;
  for (const Section& section : document.sections) {
    if (indent > 0) navigation.bookmarks.push_back({section.title, 1, {page, {}}});
    Targets targets;
    std::vector<std::pair<std::size_t, Link>> links;
    for (const FramePtr& frame : section.pages) {
      walk(*frame, [&](const Item& item, const Transform& transform) {
        if (const auto* link = std::get_if<Link>(&item))
          links.emplace_back(page, Link{transform(link->rect), link->target, link->where});
        const auto* destination = std::get_if<Destination>(&item);
        if (destination == nullptr) return;
        const Navigation::Place place{page, transform(destination->at).y};
        if (!destination->name.empty()) targets.emplace(destination->name, place);
        if (!destination->bookmark.empty())
          navigation.bookmarks.push_back({destination->bookmark, destination->level + indent, place});
      });
      ++page;
    }
    targets.insert(sections.begin(), sections.end());
    for (const auto& link : links) {
      diagnostics.attempt(
          [&] { navigation.links.push_back({link.first, link.second.rect, resolve(link.second, targets)}); });
    }
  }
  return navigation;
}

}  // namespace hustings
