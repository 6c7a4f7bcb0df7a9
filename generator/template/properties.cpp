#include "generator/template/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generator/template/argument.hpp"

namespace hustings {
namespace {

using enum ElementKind;
using A = const Argument&;

constexpr ElementKinds kAligned{text, image, row, column, grid, table, use};

/// The spellings `center` and `middle` are taken wherever `centre` is.
std::size_t place_among(A argument, const Names& names) {
  const std::string name = argument.name();
  const auto centre =
      std::ranges::find_if(names, [](const std::string& n) { return n == "centre" || n == "middle"; });
  const bool is_centre = name == "center" || name == "centre" || name == "middle";
  return is_centre ? static_cast<std::size_t>(centre - names.begin()) : argument.choice(names);
}

Align alignment(A argument, const Names& names) {
  return static_cast<Align>(place_among(argument, names) + 1);
}

Anchor anchor(A argument) {
  static const Names kNames{"top-left", "top",         "top-right", "left",        "centre",
                            "right",    "bottom-left", "bottom",    "bottom-right"};
  const auto [down, across] = std::div(static_cast<int>(place_among(argument, kNames)), 3);
  return {across / 2.0, down / 2.0};
}

std::optional<Extent> side(A argument) {
  const std::optional<Extent> extent = argument.extent();
  if (extent && (extent->length < -kSlack || extent->share < 0))
    fail(argument.where(), "a size cannot be negative");
  return extent;
}

Length type_size(A argument) {
  if (argument.length() < 1.0_pt) fail(argument.where(), "type cannot be smaller than 1pt");
  return argument.length();
}

void set_font(Box& box, A argument) {
  Names families;
  for (A family : argument.items()) {
    std::ranges::copy(argument.studio().fonts.replacements(family.name(), argument.studio().language.tag()),
                      std::back_inserter(families));
    families.push_back(family.name());
  }
  box.style.font = fmt::format("{}", fmt::join(families, ","));
  box.style.first_font = families.empty() ? "" : argument.items().front().name();
  box.style.font_where = argument.where();
}

void set_weight(Box& box, A argument) {
  static const Names kNames{"light", "regular", "medium", "semibold", "bold", "extrabold", "black"};
  box.style.weight = 300 + 100 * static_cast<int>(argument.choice(kNames));
}

void set_text(Box& box, A argument) {
  box.text = argument.text(&box.messages);
  box.text_where = argument.origin();
  const Language& language = argument.studio().language;
  const auto translated = std::ranges::find_if(
      box.messages, [&](const Message* each) { return language.translation_of(*each) != nullptr; });
  if (translated != box.messages.end()) box.text_where = (*translated)->where;
}

void set_dash(Box& box, A argument) {
  box.dash.clear();
  if (!argument.value().is_true()) return;
  for (A item : argument.items()) box.dash.push_back(item.length());
  if (std::ranges::all_of(box.dash, [](Length length) { return length < 0.1_pt; })) {
    fail(argument.where(), "a dash pattern needs a length of 0.1pt or more");
  }
}

void set_ring(Box& box, A argument) {
  box.ring.clear();
  for (A item : argument.items()) box.ring.push_back(item.whole(2, 1000));
  if (box.ring.size() != 2) fail(argument.where(), "expected [cells across, cells down]");
}

Split splitting(A argument) {
  if (argument.value().as<bool>() != nullptr) return argument.flag() ? Split::always : Split::never;
  return static_cast<Split>(argument.choice({"false", "true", "if-too-tall"}));
}

std::string optional_name(A argument) { return argument.value().is_none() ? "" : argument.name(); }

constexpr std::array kProperties = std::to_array<Property>({
    {"width", kBoxes, [](Box& b, A a) { b.width = side(a); }},
    {"height", kBoxes, [](Box& b, A a) { b.height = side(a); }},
    {"x", kBoxes, [](Box& b, A a) { b.x = a.extent(); }},
    {"y", kBoxes, [](Box& b, A a) { b.y = a.extent(); }},
    {"anchor", kBoxes, [](Box& b, A a) { b.anchor = anchor(a); }},
    {"grow", kBoxes,
     [](Box& b, A a) {
       b.grow = a.value().as<bool>() != nullptr ? static_cast<double>(a.flag()) : a.number(0, 1000);
     }},
    {"span", kBoxes, [](Box& b, A a) { b.span = a.whole(1, 200); }},
    {"padding", kBoxes, [](Box& b, A a) { b.padding = a.insets(); }},
    {"before", kBoxes, [](Box& b, A a) { b.before = a.length(); }},
    {"after", kBoxes, [](Box& b, A a) { b.after = a.length(); }},
    {"rotate", kBoxes, [](Box& b, A a) { b.rotate = a.number(-3600, 3600); }},
    {"scale", kBoxes, [](Box& b, A a) { b.scale = a.number(0.01, 100); }},
    {"fill", kBoxes, [](Box& b, A a) { b.fill = a.paint(); }},
    {"stroke", kBoxes, [](Box& b, A a) { b.stroke = a.paint(); }},
    {"stroke_width", kBoxes, [](Box& b, A a) { b.stroke_width = a.length(); }},
    {"dash", kBoxes, set_dash},
    {"radius", kBoxes, [](Box& b, A a) { b.radius = a.length(); }},
    {"form", kBoxes, [](Box& b, A a) { b.ellipse = a.choice({"rectangle", "ellipse"}) == 1; }},
    {"path", kBoxes, [](Box& b, A a) { b.path = a.path(); }},
    {"clip", kBoxes, [](Box& b, A a) { b.clip = a.flag(); }},
    {"link", kBoxes, [](Box& b, A a) { b.link = optional_name(a); }},
    {"target", kBoxes, [](Box& b, A a) { b.target = optional_name(a); }},
    {"bookmark", kBoxes, [](Box& b, A a) { b.bookmark = plain_text(a.text()); }},
    {"bookmark_level", kBoxes, [](Box& b, A a) { b.bookmark_level = a.whole(1, 6); }},
    {"keep", kBoxes, [](Box& b, A a) { b.keep = a.flag(); }},
    {"wide", kBoxes, [](Box& b, A a) { b.wide = a.flag(); }},
    {"font", kBoxes, set_font},
    {"size", kBoxes, [](Box& b, A a) { b.style.size = type_size(a); }},
    {"min_size", kBoxes,
     [](Box& b,
        A a) { b.style.min_size = a.value().is_none() ? std::nullopt : std::optional(type_size(a)); }},
    {"weight", kBoxes, set_weight},
    {"italic", kBoxes, [](Box& b, A a) { b.style.italic = a.flag(); }},
    {"colour", kBoxes, [](Box& b, A a) { b.style.colour = a.colour(); }},
    {"icon_colour", kBoxes, [](Box& b, A a) { b.style.icon_colour = a.paint(); }},
    {"line_height", kBoxes, [](Box& b, A a) { b.style.line_height = a.number(0.5, 10); }},
    {"case", kBoxes, [](Box& b, A a) { b.style.upper_case = a.choice({"as-typed", "upper"}) == 1; }},
    {"underline", kBoxes, [](Box& b, A a) { b.style.underline = a.flag(); }},
    {"tracking", kBoxes, [](Box& b, A a) { b.style.tracking = a.number(-0.2, 2); }},
    {"features", kBoxes, [](Box& b, A a) { b.style.features = optional_name(a); }},
    {"direction", kBoxes,
     [](Box& b,
        A a) { b.style.mirrored = a.choice({"fixed", "reading"}) == 1 && a.studio().language.right_to_left(); }},
    {"align", kAligned,
     [](Box& b, A a) { b.align = alignment(a, {"left", "centre", "right", "stretch", "spread"}); }},
    {"valign", kAligned,
     [](Box& b, A a) { b.valign = alignment(a, {"top", "middle", "bottom", "stretch", "spread"}); }},
    {"value", {text}, set_text},
    {"max_lines", {text}, [](Box& b, A a) { b.max_lines = a.whole(1, 1000); }},
    {"paragraph_gap", {text}, [](Box& b, A a) { b.paragraph_gap = a.length(); }},
    {"runover", {text}, [](Box& b, A a) { b.runover = a.length(); }},
    {"balance", {text}, [](Box& b, A a) { b.balance = a.flag(); }},
    {"source", {image}, [](Box& b, A a) { b.picture = a.picture(); }},
    {"fit", {image}, [](Box& b, A a) { b.cover = a.choice({"contain", "cover"}) == 1; }},
    {"mirror", {image}, [](Box& b, A a) { b.mirror = a.flag(); }},
    {"gap", {row, column, grid, flow, use}, [](Box& b, A a) { b.gap = a.length(); }},
    {"split", {column, table}, [](Box& b, A a) { b.split = splitting(a); }},
    {"columns", {grid, table, flow}, [](Box& b, A a) { b.columns = a.columns(); }},
    {"row_gap", {grid, flow}, [](Box& b, A a) { b.row_gap = a.length(); }},
    {"row_height", {grid, table}, [](Box& b, A a) { b.row_height = a.length(); }},
    {"header", {table}, [](Box& b, A a) { b.header = a.whole(0, 10); }},
    {"rule", {table}, [](Box& b, A a) { b.rule = a.paint(); }},
    {"column_rule", {table}, [](Box& b, A a) { b.column_rule = a.paint(); }},
    {"rule_width", {table}, [](Box& b, A a) { b.rule_width = a.length(); }},
    {"cell_padding", {table}, [](Box& b, A a) { b.cell_padding = a.insets(); }},
    {"along", {track}, [](Box& b, A a) { b.along = a.path(); }},
    {"ring", {track}, set_ring},
    {"start", {track}, [](Box& b, A a) { b.start = a.whole(0, 4000); }},
    {"cell_size", {track}, [](Box& b, A a) { b.cell_size = a.size(); }},
    {"thickness", {track}, [](Box& b, A a) { b.thickness = a.length(); }},
    {"point", {track}, [](Box& b, A a) { b.point = a.length(); }},
});

}  // namespace

std::span<const Property> properties() { return kProperties; }

const Property* find_property(std::string_view name) {
  const auto* property = std::ranges::find(kProperties, name, &Property::name);
  return property == kProperties.end() ? nullptr : property;
}

}  // namespace hustings
