// Reading a template's elements.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/expression/expression.hpp"
#include "generator/template/box.hpp"

namespace hustings {

struct Property;

/// A property with the value that a template gives it.
struct Setting {
  const Property* property;
  Expression value;
};

/// An element as a template has it, before any values are known.
struct Element {
  ElementKind kind = ElementKind::stack;
  Location where;
  std::vector<Setting> settings;
  std::vector<Element> items;
  std::vector<Element> overlay;  ///< What a flow puts on each of its pages.

  /// The keys that steer the element and are no property of its box: `if`, `with`, `each` and so on.
  std::map<std::string, Expression, std::less<>> controls;

  const Expression* control(std::string_view key) const {
    const auto found = controls.find(key);
    return found == controls.end() ? nullptr : &found->second;
  }
};

/// The names of the elements, in the order of `ElementKind`.
const Names& element_names();
/// Every key that an element of this kind takes.
Names element_keys(ElementKind kind);
/// Those that it must have.
Names required_keys(ElementKind kind);
/// The key that `text: "{card.title}"` and its like are short for. It is empty if there is no short form.
std::string_view main_key(ElementKind kind);

/// Reads an entry such as `text: {...}` of a map.
Element read_element_entry(const Node& entry, Diagnostics& diagnostics);
/// Reads a map that holds one such entry.
Element read_element(const Node& node, Diagnostics& diagnostics);
std::vector<Element> read_elements(const Node& list, Diagnostics& diagnostics);
/// Reads a style: properties of any element.
std::vector<Setting> read_style(const Node& node, Diagnostics& diagnostics);

}  // namespace hustings
