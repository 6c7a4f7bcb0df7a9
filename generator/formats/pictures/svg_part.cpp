#include "generator/formats/pictures/svg_part.hpp"

#include <fmt/format.h>

#include <vector>

#include "generator/base/suggest.hpp"

namespace hustings {
namespace {

void set_view_box(pugi::xml_node root, const ViewBox& box) {
  root.remove_attribute("width");
  root.remove_attribute("height");
  set_attribute(root, "viewBox", fmt::format("{} {} {} {}", box.x, box.y, box.width, box.height));
}

/// Empty copies of the groups round `part`, one inside the other, for their transforms and styles. Returns
/// the innermost.
pugi::xml_node copy_groups_around(pugi::xml_node part, pugi::xml_node root) {
  std::vector<pugi::xml_node> groups;
  for (pugi::xml_node outer = part.parent(); local_name(outer) == "g"; outer = outer.parent())
    groups.insert(groups.begin(), outer);
  pugi::xml_node innermost = root;
  for (const pugi::xml_node group : groups) {
    innermost = innermost.append_child(group.name());
    for (const pugi::xml_attribute attribute : group.attributes()) innermost.append_copy(attribute);
    innermost.remove_attribute("id");
    unhide(innermost);
  }
  return innermost;
}

}  // namespace

pugi::xml_node find_part(const pugi::xml_document& document, const std::string& name,
                         const Location& asked_at) {
  Names known;
  for (const char* key : {"id", "inkscape:label"}) {
    const pugi::xml_node found = document.document_element().find_node([&](pugi::xml_node node) {
      if (!node.attribute(key).empty()) known.emplace_back(node.attribute(key).value());
      return name == node.attribute(key).value();
    });
    if (!found.empty()) return found;
  }
  fail(asked_at, fmt::format("this SVG has no element or layer '{}'", name), suggest(name, known));
}

/// All the rest goes into `<defs>`, since the part may refer to any of it.
void show_only(pugi::xml_node part, pugi::xml_document& document) {
  constexpr const char* kSpareId = "hustings-part";
  pugi::xml_node root = document.document_element();
  pugi::xml_node rest = root.prepend_child((prefix_of(root) + "defs").c_str());
  while (!rest.next_sibling().empty()) rest.append_move(rest.next_sibling());

  unhide(part);
  if (part.attribute("id").empty()) set_attribute(part, "id", kSpareId);
  pugi::xml_node use = copy_groups_around(part, root).append_child((prefix_of(root) + "use").c_str());
  set_attribute(use, "href", std::string("#") + part.attribute("id").value());

  if (std::string_view(part.attribute("inkscape:groupmode").value()) == "layer") return;
  const std::optional<ViewBox> own = local_name(part) == "symbol" ? view_box_of(part) : std::nullopt;
  if (own) {
    set_view_box(root, {0, 0, own->width, own->height});
    return;
  }
  const ViewBox page = view_box_of(root).value_or(ViewBox{0, 0, 1000, 1000});
  set_view_box(root, page);
  set_view_box(root, ink_of(document, page));
}

}  // namespace hustings
