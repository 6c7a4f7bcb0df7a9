#include "generator/template/element.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/template/properties.hpp"

namespace hustings {
namespace {

using enum ElementKind;

struct Control {
  std::string_view key;
  ElementKinds kinds;
  ElementKinds required_by{};
};

constexpr ElementKinds kEvery = ElementKinds::first(static_cast<int>(slot) + 1);

constexpr std::array kControls{
    Control{"if", kEvery},
    Control{"with", kEvery},
    Control{"page_of", kEvery},
    Control{"style", kBoxes},
    Control{"items",
            {row, column, stack, grid, table, track, hex_grid, flow, repeat, use},
            {grid, table, track, hex_grid, flow, repeat}},
    Control{"each", {repeat, track, hex_grid}, {repeat, track}},
    Control{"as", {repeat, track, hex_grid}},
    Control{"at", {hex_grid}},
    Control{"share", {track}},
    Control{"component", {use}, {use}},
    Control{"source", {markdown}, {markdown}},
    Control{"look", {markdown}, {markdown}},
    Control{"overlay", {flow}},
};

void read_key(Element& element, const Node& value, Diagnostics& diagnostics) {
  const auto applies = [&](const Control& control) {
    return control.key == value.key && control.kinds.has(element.kind);
  };
  if (value.key == "items") {
    element.items = read_elements(value, diagnostics);
  } else if (value.key == "overlay") {
    element.overlay = read_elements(value, diagnostics);
  } else if (std::ranges::any_of(kControls, applies)) {
    if (value.key == "with") static_cast<void>(value.as_map());
    const bool bare = value.key == "if" || value.key == "each";
    element.controls.emplace(value.key, bare ? compile_bare(value) : compile_value(value));
  } else if (const Property* property = find_property(value.key);
             property != nullptr && property->kinds.has(element.kind)) {
    element.settings.push_back({property, compile_value(value)});
  }
}

/// The entry's keys as a map, however briefly they were written.
Node spelt_out(const Node& entry, ElementKind kind) {
  Node map{.kind = Node::Kind::map, .where = entry.where, .key = entry.key, .key_where = entry.key_where};
  if (entry.is_scalar() && !main_key(kind).empty()) {
    map.items.push_back(entry);
    map.items.back().key = main_key(kind);
  }
  return map;
}

}  // namespace

const Names& element_names() {
  static const Names kNames{"text",       "image",    "shape",  "space", "row",      "column",
                            "stack",      "grid",     "table",  "track", "hex_grid", "flow",
                            "page_break", "markdown", "repeat", "use",   "slot"};
  return kNames;
}

Names element_keys(ElementKind kind) {
  Names keys;
  for (const Control& control : kControls) {
    if (control.kinds.has(kind)) keys.emplace_back(control.key);
  }
  for (const Property& property : properties()) {
    if (property.kinds.has(kind)) keys.emplace_back(property.name);
  }
  return keys;
}

std::string_view main_key(ElementKind kind) {
  if (kind == text) return "value";
  if (kind == image) return "source";
  return kind == use ? "component" : "";
}

Names required_keys(ElementKind kind) {
  Names keys;
  if (!main_key(kind).empty()) keys.emplace_back(main_key(kind));
  for (const Control& control : kControls) {
    if (control.required_by.has(kind) && control.key != main_key(kind)) keys.emplace_back(control.key);
  }
  return keys;
}

Element read_element_entry(const Node& entry, Diagnostics& diagnostics) {
  Element element;
  element.kind = static_cast<ElementKind>(entry.key_node().as_choice(element_names(), "element"));
  element.where = entry.key_where;
  const bool brief =
      entry.kind == Node::Kind::empty || (entry.is_scalar() && !main_key(element.kind).empty());
  const Node long_form = spelt_out(entry, element.kind);
  const Node& map = brief ? long_form : entry;
  const Fields fields(map, element_keys(element.kind), diagnostics, entry.key + " key");
  for (const Node& value : map.items) {
    diagnostics.attempt([&] { read_key(element, value, diagnostics); });
  }
  for (const std::string& key : required_keys(element.kind)) static_cast<void>(fields[key]);
  return element;
}

Element read_element(const Node& node, Diagnostics& diagnostics) {
  if (!node.is_map() || node.items.empty()) fail(node.where, "expected an element, such as 'text: {...}'");
  if (node.items.size() > 1) {
    fail(node.items[1].key_where,
         fmt::format("'{}' stands beside the element '{}'", node.items[1].key, node.items[0].key),
         "indent it to put it inside, or start a new item with -");
  }
  return read_element_entry(node.items.front(), diagnostics);
}

std::vector<Element> read_elements(const Node& list, Diagnostics& diagnostics) {
  std::vector<Element> elements;
  for (const Node& node : list.as_list()) {
    diagnostics.attempt([&] { elements.push_back(read_element(node, diagnostics)); });
  }
  return elements;
}

std::vector<Setting> read_style(const Node& node, Diagnostics& diagnostics) {
  Names names;
  for (const Property& property : properties()) names.emplace_back(property.name);
  const Fields fields(node, names, diagnostics, "style key");
  std::vector<Setting> settings;
  for (const Node& value : node.items) {
    const Property* property = find_property(value.key);
    if (property != nullptr)
      diagnostics.attempt([&] { settings.push_back({property, compile_value(value)}); });
  }
  return settings;
}

}  // namespace hustings
