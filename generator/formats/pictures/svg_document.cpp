#include "generator/formats/pictures/svg_document.hpp"

#include <librsvg/rsvg.h>

#include <algorithm>
#include <sstream>

#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

Handle<RsvgHandle, g_object_unref> load(const pugi::xml_document& document) {
  const std::string text = as_text(document);
  return Handle<RsvgHandle, g_object_unref>(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(text.data()), text.size(), nullptr));
}

bool hides(const std::string& declaration) { return replaced(declaration, " ", "") == "display:none"; }

}  // namespace

std::string_view local_name(pugi::xml_node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);  // npos + 1 is 0.
}

std::string prefix_of(pugi::xml_node node) {
  const std::string name = node.name();
  return name.substr(0, name.find(':') + 1);
}

bool is_hidden(pugi::xml_node node) {
  const std::string_view style = node.attribute("style").value();
  if (style.find("display") != std::string_view::npos) return std::ranges::any_of(split(style, ";"), hides);
  return std::string_view(node.attribute("display").value()) == "none";
}

void unhide(pugi::xml_node node) {
  if (is_hidden(node))
    set_attribute(node, "style", std::string(node.attribute("style").value()) + ";display:inline");
}

void set_attribute(pugi::xml_node node, const char* name, const std::string& value) {
  node.remove_attribute(name);
  node.append_attribute(name).set_value(value.c_str());
}

std::string as_text(const pugi::xml_document& document) {
  std::ostringstream text;
  document.save(text, "", pugi::format_raw);
  return text.str();
}

/// librsvg is given only that one tag, since a drawing can be slow to load.
std::optional<ViewBox> view_box_of(pugi::xml_node element) {
  pugi::xml_document empty;
  pugi::xml_node root = empty.append_child("svg");
  for (const char* name : {"viewBox", "width", "height"}) root.append_copy(element.attribute(name));
  const Handle<RsvgHandle, g_object_unref> handle = load(empty);
  if (!handle) return std::nullopt;

  gboolean has_view_box = FALSE;
  RsvgRectangle box{};
  rsvg_handle_get_intrinsic_dimensions(handle.get(), nullptr, nullptr, nullptr, nullptr, &has_view_box, &box);
  if (has_view_box == FALSE &&
      rsvg_handle_get_intrinsic_size_in_pixels(handle.get(), &box.width, &box.height) == FALSE)
    return std::nullopt;
  return ViewBox{box.x, box.y, box.width, box.height};
}

ViewBox ink_of(const pugi::xml_document& document, const ViewBox& view) {
  constexpr double kMeasuredWidth = 4000;  // Cairo rounds to 1/256.
  const double scale = kMeasuredWidth / view.width;
  const RsvgRectangle viewport{0, 0, view.width * scale, view.height * scale};
  RsvgRectangle ink{};
  if (const auto handle = load(document))
    rsvg_handle_get_geometry_for_layer(handle.get(), nullptr, &viewport, &ink, nullptr, nullptr);
  return {view.x + ink.x / scale, view.y + ink.y / scale, ink.width / scale, ink.height / scale};
}

}  // namespace hustings
