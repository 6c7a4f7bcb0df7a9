#include "generator/formats/svg.hpp"

#include <glib.h>
#include <librsvg/rsvg.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

#include "generator/base/handle.hpp"
#include "generator/formats/bitmap.hpp"
#include "generator/formats/xml_entities.hpp"

namespace hustings {
namespace {

std::string as_text(const pugi::xml_document& document) {
  std::ostringstream text;
  document.save(text, "", pugi::format_raw);
  return text.str();
}

/// Width over height, or 0. librsvg is given only the outermost tag, since a drawing can be slow to load.
double aspect_of(const pugi::xml_node& svg) {
  pugi::xml_document empty;
  pugi::xml_node root = empty.append_child("svg");
  for (const char* name : {"viewBox", "width", "height"}) root.append_copy(svg.attribute(name));
  const std::string text = as_text(empty);
  const Handle<RsvgHandle, g_object_unref> handle(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(text.data()), text.size(), nullptr));
  if (!handle) return 0;

  gboolean has_view_box = FALSE;
  RsvgRectangle size{};
  rsvg_handle_get_intrinsic_dimensions(handle.get(), nullptr, nullptr, nullptr, nullptr, &has_view_box,
                                       &size);
  if (has_view_box == FALSE &&
      rsvg_handle_get_intrinsic_size_in_pixels(handle.get(), &size.width, &size.height) == FALSE)
    return 0;
  return size.width / size.height;
}

/// librsvg would leave out a damaged bitmap in silence, and decode one of any size.
void inspect_embedded(std::string_view link, const Location& where) {
  const std::size_t comma = link.find(',');
  std::string bytes(link.substr(0, comma).ends_with(";base64") ? link.substr(comma + 1) : "");
  gsize length = 0;
  if (bytes.size() > 1) g_base64_decode_inplace(bytes.data(), &length);
  bytes.resize(length);
  if (!is_bitmap(bytes)) fail(where, "what this SVG embeds is not a PNG or JPEG");
  parse_bitmap(std::move(bytes), "in this SVG", where);
}

class Inspector final : public pugi::xml_tree_walker {
 public:
  Inspector(SourcePtr source, Diagnostics& diagnostics)
      : source_(std::move(source)), diagnostics_(diagnostics) {}

  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    const Location where{source_, static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0)),
                         name.size()};
    if (name == "a") {
      node.set_name("g");  // Cairo would write a link, and a link inside shared art crashes it.
      return true;
    }
    const std::string_view link = node.attribute("href").as_string(node.attribute("xlink:href").value());
    if (!link.empty() && !link.starts_with('#') && !link.starts_with("data:")) {
      diagnostics_.error(where, "this SVG links to another file, which would not print", "embed it");
    }
    if (link.starts_with("data:")) diagnostics_.attempt([&] { inspect_embedded(link, where); });
    if (name == "text") {
      diagnostics_.warn(where, "text in an SVG is not translated, and its font is not checked",
                        "convert it to paths");
    }
    return true;
  }

 private:
  SourcePtr source_;
  Diagnostics& diagnostics_;
};

}  // namespace

Picture parse_svg(const SourcePtr& file, Diagnostics& diagnostics) {
  const SourcePtr source = with_entities_filled(file);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(source->text.data(), source->text.size(),
                                                             pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    fail({source, static_cast<std::size_t>(parsed.offset), 1},
         std::string("this is not valid SVG: ") + parsed.description());
  }
  const Location start{source, 0, 1};
  const double aspect = aspect_of(document.child("svg"));
  constexpr double kMostSlender = 2000;
  if (!std::isnormal(aspect) || aspect < 1 / kMostSlender || aspect > kMostSlender)
    fail(start, "this SVG has no size that can be printed", "give its <svg> element a viewBox");
  Inspector inspector(source, diagnostics);
  document.traverse(inspector);

  return {start, as_text(document), aspect, source->text.find("currentColor") != std::string::npos,
          !document.child("svg").attribute("data-points").empty()};
}

}  // namespace hustings
