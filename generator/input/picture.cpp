#include "generator/input/picture.hpp"

#include <glib.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <locale>
#include <map>
#include <sstream>

#include "generator/input/bitmap.hpp"
#include "generator/input/files.hpp"

namespace hustings {
namespace {

double aspect_of(const pugi::xml_node& svg) {
  std::string box = svg.attribute("viewBox").value();
  std::ranges::replace(box, ',', ' ');
  std::istringstream numbers(box);
  numbers.imbue(std::locale::classic());
  double corner = 0;
  double width = 0;
  double height = 0;
  if (numbers >> corner >> corner >> width >> height) return width / height;
  const auto unit_of = [&](const char* side) {
    const std::string_view typed = svg.attribute(side).value();
    const std::string_view unit = typed.substr(typed.find_last_of("0123456789.") + 1);
    return unit.empty() ? "px" : unit;
  };
  if (unit_of("width") != unit_of("height") || unit_of("width") == "%") return 0;
  return svg.attribute("width").as_double() / svg.attribute("height").as_double();
}

/// Illustrator keeps styles in entities, which pugixml does not read. Only those that are plain text are
/// taken.
SourcePtr with_entities_filled(const SourcePtr& source) {
  constexpr std::string_view kLead = "<!ENTITY";
  constexpr std::size_t kLongestName = 64;
  const std::string_view text = source->text;
  std::map<std::string_view, std::string_view> entities;
  std::size_t done = 0;
  for (std::size_t at = text.find(kLead); at != std::string_view::npos; at = text.find(kLead, done)) {
    const std::size_t open = std::min(text.find_first_of("\"'", at), text.size() - 1);
    done = text.find(text[open], open + 1);
    const std::string_view name =
        trimmed(text.substr(at, open - at).substr(std::min(kLead.size(), open - at)));
    const std::string_view value = text.substr(open + 1, done - open - 1);
    if (done == std::string_view::npos || name.find_first_of(" \t\n") != std::string_view::npos ||
        value.find_first_of("&<") != std::string_view::npos)
      fail({source, at, kLead.size()}, "this entity is not plain text", "save the picture as plain SVG");
    entities.emplace(name, value);
  }
  if (entities.empty()) return source;
  std::string filled(text.substr(0, done));
  for (std::size_t at = done; at < text.size(); ++at) {
    const std::string_view ahead = text.substr(at + 1, text[at] == '&' ? kLongestName : 0);
    const auto entity = ahead.empty() ? entities.end() : entities.find(ahead.substr(0, ahead.find(';')));
    filled += entity == entities.end() ? text.substr(at, 1) : entity->second;
    if (entity != entities.end()) at += entity->first.size() + 1;
    if (filled.size() > kMaxFileBytes)
      fail({source, 0, 1}, "with its entities, this SVG is over the limit of " +
                               std::to_string(kMaxFileBytes >> 20U) + " MB");
  }
  return make_source(source->name, std::move(filled));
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

const Names& picture_endings() {
  static const Names kEndings{".svg", ".png", ".jpg", ".jpeg"};
  return kEndings;
}

bool names_a_picture(const std::string& name) {
  return std::ranges::count(picture_endings(), lower_case(std::filesystem::path(name).extension().string())) >
         0;
}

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
  std::ostringstream cleaned;
  document.save(cleaned, "", pugi::format_raw);
  return {start, cleaned.str(), aspect, source->text.find("currentColor") != std::string::npos,
          !document.child("svg").attribute("data-points").empty()};
}

}  // namespace hustings
