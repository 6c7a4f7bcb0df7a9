#include "generator/formats/pictures/svg.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <cmath>

#include "generator/formats/pictures/bitmap.hpp"
#include "generator/formats/pictures/codecs.hpp"
#include "generator/formats/pictures/svg_part.hpp"
#include "generator/formats/pictures/xml_entities.hpp"

namespace hustings {
namespace {

/// librsvg would leave out a damaged bitmap in silence, and decode one of any size.
void inspect_embedded(std::string_view link, const Location& where) {
  const std::size_t comma = link.find(',');
  std::string bytes(link.substr(0, comma).ends_with(";base64") ? link.substr(comma + 1) : "");
  gsize length = 0;
  if (bytes.size() > 1) g_base64_decode_inplace(bytes.data(), &length);
  bytes.resize(length);
  if (!kPngCodec.knows(bytes) && !kJpegCodec.knows(bytes))
    fail(where, "what this SVG embeds is not a PNG or JPEG");
  parse_bitmap(std::move(bytes), "in this SVG", where);
}

/// librsvg 2.54 lacks `feDropShadow`, and leaves out whatever has one. These are the steps that it stands
/// for.
void spell_out_drop_shadow(pugi::xml_node shadow) {
  pugi::xml_node filter = shadow.parent();
  const std::string name = fmt::format("hustings-{}", shadow.offset_debug());
  const auto own = [&](const char* key, const char* usual) {
    return std::string(shadow.attribute(key).as_string(usual));
  };
  std::string source = own("in", "");
  pugi::xml_node previous = shadow.previous_sibling();
  if (source.empty() && local_name(previous).starts_with("fe")) {
    if (previous.attribute("result").empty()) set_attribute(previous, "result", name + "-in");
    source = previous.attribute("result").value();
  }
  if (source.empty()) source = "SourceGraphic";

  using Keys = std::initializer_list<std::pair<const char*, std::string>>;
  const auto step = [&](const char* kind, Keys keys) {
    const pugi::xml_node added = filter.insert_child_before((prefix_of(shadow) + kind).c_str(), shadow);
    for (const auto& [key, value] : keys) set_attribute(added, key, value);
    return added;
  };
  step("feGaussianBlur", {{"in", source}, {"stdDeviation", own("stdDeviation", "2")}});
  step("feOffset", {{"dx", own("dx", "2")}, {"dy", own("dy", "2")}, {"result", name}});
  step("feFlood", {{"flood-color", own("flood-color", "black")},
                   {"flood-opacity", own("flood-opacity", "1")},
                   {"style", own("style", "")},
                   {"class", own("class", "")}});
  step("feComposite", {{"in2", name}, {"operator", "in"}, {"result", name}});
  step("feComposite", {{"in", source}, {"in2", name}, {"result", own("result", name.c_str())}});
  filter.remove_child(shadow);
}

/// Whether a viewer may show something for this element, where librsvg shows nothing.
bool would_vanish(pugi::xml_node node) {
  static const Names kUnknown{"textPath", "meshgradient", "meshGradient", "hatch", "video", "iframe"};
  const std::string_view name = local_name(node);
  const auto is_text = [](pugi::xml_node inner) { return inner.type() == pugi::node_pcdata; };
  if (name == "flowRoot") return !node.find_node(is_text).empty();
  // In a switch, the next choice is drawn.
  if (name == "foreignObject") return local_name(node.parent()) != "switch";
  return std::ranges::count(kUnknown, name) > 0;
}

/// Finds what would not print, and rewrites what librsvg would get wrong.
class Inspector {
 public:
  Inspector(SourcePtr source, Picture& picture, Diagnostics& diagnostics)
      : source_(std::move(source)), picture_(picture), diagnostics_(diagnostics) {}

  /// `top` and all in it. What is hidden is only rewritten, since it may be used elsewhere.
  void inspect(pugi::xml_node top, bool is_shown) {
    std::vector<std::pair<pugi::xml_node, bool>> waiting{{top, is_shown}};
    std::vector<pugi::xml_node> shadows;
    while (!waiting.empty()) {
      auto [node, shows] = waiting.back();
      waiting.pop_back();
      const std::string_view name = local_name(node);
      if (name == "feDropShadow") shadows.push_back(node);
      if (name == "filter" || name == "mask") picture_.has_filters = true;
      if (name == "a") {
        node.set_name((prefix_of(node) + "g")
                          .c_str());  // Cairo would write a link, and a link inside shared art crashes it.
      } else {
        check(node, shows);
      }
      for (pugi::xml_node child = node.last_child(); !child.empty(); child = child.previous_sibling()) {
        if (child.type() == pugi::node_element) waiting.emplace_back(child, shows && !is_hidden(child));
      }
    }
    std::ranges::for_each(shadows, spell_out_drop_shadow);
  }

 private:
  void check(pugi::xml_node node, bool shows) {
    const std::string_view name = local_name(node);
    const Location where{source_, static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0)),
                         std::string_view(node.name()).size()};
    const std::string_view link = node.attribute("href").as_string(node.attribute("xlink:href").value());
    if (link.starts_with("data:")) diagnostics_.attempt([&] { inspect_embedded(link, where); });
    if (!shows) return;
    if (!link.empty() && !link.starts_with('#') && !link.starts_with("data:"))
      diagnostics_.error(where, "this SVG links to another file, which would not print", "embed it");
    if (would_vanish(node))
      diagnostics_.error(where, fmt::format("an SVG's <{}> cannot be drawn", name),
                         "convert it to paths, or hide it");
    if (name == "text" && !picture_.live_text.source) picture_.live_text = where;
  }

  SourcePtr source_;
  Picture& picture_;
  Diagnostics& diagnostics_;
};

}  // namespace

Picture parse_svg(const SourcePtr& file, Diagnostics& diagnostics, const std::string& part,
                  const Location& asked_at) {
  const SourcePtr source = with_entities_filled(file);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(source->text.data(), source->text.size(),
                                                             pugi::parse_default, pugi::encoding_utf8);
  if (!parsed)
    fail({source, static_cast<std::size_t>(parsed.offset), 1},
         std::string("this is not valid SVG: ") + parsed.description());

  const pugi::xml_node root = document.document_element();
  Picture picture{.where = {source, 0, 1},
                  .tintable = source->text.find("currentColor") != std::string::npos,
                  .points = !root.attribute("data-points").empty()};
  Inspector inspector(source, picture, diagnostics);
  inspector.inspect(root, part.empty());
  if (!part.empty()) {
    const pugi::xml_node chosen = find_part(document, part, asked_at);
    inspector.inspect(chosen, true);
    show_only(chosen, document);
  }

  constexpr double kMostSlender = 2000;
  const ViewBox view = view_box_of(root).value_or(ViewBox());
  picture.aspect = local_name(root) == "svg" ? view.width / view.height : 0;
  if (!std::isnormal(picture.aspect) || picture.aspect < 1 / kMostSlender || picture.aspect > kMostSlender) {
    if (!part.empty())
      fail(asked_at, fmt::format("'{}' in {} draws nothing that has a size", part, source->name));
    fail(picture.where, "this SVG has no size that can be printed", "give its <svg> element a viewBox");
  }
  picture.bytes = as_text(document);
  return picture;
}

}  // namespace hustings
