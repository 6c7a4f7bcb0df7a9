// What the readers of an SVG ask of its XML and of librsvg.

#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace hustings {

/// Without any prefix, such as `svg:`.
std::string_view local_name(pugi::xml_node node);
/// That prefix, with its colon.
std::string prefix_of(pugi::xml_node node);
/// By its own `display` or `style`.
bool is_hidden(pugi::xml_node node);
void unhide(pugi::xml_node node);
/// Replaces the attribute, or adds it.
void set_attribute(pugi::xml_node node, const char* name, const std::string& value);
std::string as_text(const pugi::xml_document& document);

/// In a drawing's own units.
struct ViewBox {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

/// That of an `<svg>` or a `<symbol>`, or else its size. Nothing if it has neither.
std::optional<ViewBox> view_box_of(pugi::xml_node element);
/// The box round all that a document draws, whose outermost element has `view`.
ViewBox ink_of(const pugi::xml_document& document, const ViewBox& view);

}  // namespace hustings
