#include "generator/template/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generator/template/argument.hpp"
#include "generator/template/paint_values.hpp"

namespace hustings {
namespace {

using enum ElementKind;
using A = const Argument&;

constexpr ElementKinds kAligned{text, image, row, column, grid, table, use};

constexpr std::string_view kAnchors =
    "top-left top top-right left centre right bottom-left bottom bottom-right";
constexpr std::string_view kAligns = "left centre right stretch spread justify";
constexpr std::string_view kVerticalAligns = "top middle bottom stretch spread";
constexpr std::string_view kWeights = "light regular medium semibold bold extrabold black";
constexpr std::string_view kForms = "rectangle ellipse hex hex-flat";
constexpr std::string_view kHyphenations = "false true last-resort";
constexpr std::string_view kSplits = "false true if-too-tall";
constexpr std::string_view kCases = "as-typed upper";
constexpr std::string_view kDirections = "fixed reading";
constexpr std::string_view kFits = "contain cover";
constexpr std::string_view kTops = "pointed flat";
constexpr std::string_view kShifts = "even odd";
constexpr std::string_view kRoles =
    "decoration paragraph quote item numbered-item label contents-entry table column-header row-header "
    "heading-1 heading-2 heading-3 heading-4 heading-5 heading-6";
constexpr std::string_view kFlag = "false true";

template <const std::string_view& Words>
const Names& names_in() {
  static const Names kNames = split(Words, " ");
  return kNames;
}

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
  const auto [down, across] = std::div(static_cast<int>(place_among(argument, names_in<kAnchors>())), 3);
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

std::shared_ptr<const FontList> font_list(A argument) {
  const KitFonts& kit = argument.resources().kit_fonts;
  FontList list{{}, {}, argument.where()};
  const auto add = [&](const std::string& family) {
    if (!list.families.empty()) list.families += ',';
    list.families += family;
  };
  const auto* several = argument.value().as<List>();
  for (const Value& item : several == nullptr ? std::span(&argument.value(), 1) : std::span(*several)) {
    const std::string family = item.as_name(argument.where());
    if (list.families.empty()) list.first = family;
    if (!kit.by_language.empty())
      std::ranges::for_each(kit.replacements(family, argument.resources().language.tag()), add);
    add(family);
  }
  return list.families.empty() ? nullptr : std::make_shared<const FontList>(std::move(list));
}

void set_weight(Box& box, A argument) {
  box.style.weight = 300 + 100 * static_cast<int>(argument.choice(names_in<kWeights>()));
}

void set_text(Box& box, A argument) {
  box.text().spans = argument.text(&box.text().messages);
  box.text().where = argument.origin();
  const Language& language = argument.resources().language;
  const auto translated = std::ranges::find_if(
      box.text().messages, [&](const Message* each) { return language.translation_of(*each) != nullptr; });
  if (translated != box.text().messages.end()) box.text().where = (*translated)->where;
  const auto awaits_review = [&](const Message* each) { return language.stale().contains(each->id); };
  if (argument.resources().is_draft && std::ranges::any_of(box.text().messages, awaits_review))
    box.is_faulty = true;
}

void set_dash(Box& box, A argument) {
  box.paint.dash.clear();
  if (!argument.value().is_true()) return;
  for (A item : argument.items()) box.paint.dash.push_back(item.length());
  if (std::ranges::all_of(box.paint.dash, [](Length length) { return length < 0.1_pt; })) {
    fail(argument.where(), "a dash pattern needs a length of 0.1pt or more");
  }
}

void set_ring(Box& box, A argument) {
  box.track().ring.clear();
  for (A item : argument.items()) box.track().ring.push_back(item.whole(2, 1000));
  if (box.track().ring.size() != 2) fail(argument.where(), "expected [cells across, cells down]");
}

/// 0 for false, 1 for true and 2 for the third choice.
std::size_t flag_or(A argument, const Names& choices) {
  if (argument.value().as<bool>() != nullptr) return argument.flag() ? 1 : 0;
  return argument.choice(choices);
}

void set_align(Box& box, A argument) {
  box.align = alignment(argument, names_in<kAligns>());
  if (box.align == Align::justify && box.kind != text) fail(argument.where(), "only text can be justified");
  if (box.kind != text || (box.align != Align::stretch && box.align != Align::spread)) return;
  argument.resources().diagnostics.note(argument.where(),
                                        fmt::format("'align: {}' does nothing to text", argument.name()),
                                        "'align: justify' makes its lines fill the width");
}

void set_source(Box& box, A argument) {
  box.image().picture = argument.picture();
  box.image().name = argument.name();
  box.image().named_at = argument.origin();
}

void set_bleed(Box& box, A argument) {
  box.image().bleed = Length();
  if (argument.name() == "auto") {
    box.image().bleed.reset();
  } else if (argument.name() != "none") {
    box.image().bleed = argument.length();
  }
}

void set_gap(Box& box, A argument) {
  (box.kind == hex_grid ? box.hex_grid().gap : box.layout().gap) = argument.length();
}

void set_along(Box& box, A argument) {
  (box.kind == text ? box.text().along : box.track().along) = argument.path();
}

void set_cell_size(Box& box, A argument) {
  if (box.kind == hex_grid) {
    box.hex_grid().cell_size = argument.length();
  } else {
    box.track().cell_size = argument.size();
  }
}

void set_cells(Box& box, A argument) {
  box.hex_grid().cells.clear();
  for (A item : argument.items()) box.hex_grid().cells.push_back(item.whole(1, 200));
  if (box.hex_grid().cells.size() != 2) fail(argument.where(), "expected [columns, rows]");
}

void set_role(Box& box, A argument) {
  using Kind = Tag::Kind;
  constexpr std::array kKinds{Kind::decoration,    Kind::paragraph, Kind::quote,          Kind::item,
                              Kind::numbered_item, Kind::label,     Kind::contents_entry, Kind::table,
                              Kind::column_header, Kind::row_header};
  box.reading.role.reset();
  if (argument.name() == "none") return;
  const std::size_t place = argument.choice(names_in<kRoles>());
  const bool is_heading = place >= kKinds.size();
  box.reading.role = is_heading ? Kind::heading : kKinds.at(place);
  if (is_heading) box.reading.level = static_cast<int>(place - kKinds.size()) + 1;
}

void set_alt(Box& box, A argument) {
  box.reading.alt.reset();
  if (argument.resources().format.is_tagged && !argument.value().is_none())
    box.reading.alt = argument.description();
}

std::string optional_name(A argument) { return argument.value().is_none() ? "" : argument.name(); }

constexpr std::array kProperties = std::to_array<Property>({
    {"width", kBoxes, [](Box& b, A a) { b.place.width = side(a); }},
    {"height", kBoxes, [](Box& b, A a) { b.place.height = side(a); }},
    {"x", kBoxes, [](Box& b, A a) { b.place.x = a.extent(); }},
    {"y", kBoxes, [](Box& b, A a) { b.place.y = a.extent(); }},
    {"anchor", kBoxes, [](Box& b, A a) { b.place.anchor = anchor(a); }, kAnchors},
    {"grow", kBoxes,
     [](Box& b, A a) {
       b.place.grow = a.value().as<bool>() != nullptr ? static_cast<double>(a.flag()) : a.number(0, 1000);
     }},
    {"span", kBoxes, [](Box& b, A a) { b.place.span = a.whole(1, 200); }},
    {"padding", kBoxes, [](Box& b, A a) { b.place.padding = a.insets(); }},
    {"before", kBoxes, [](Box& b, A a) { b.place.before = a.length(); }},
    {"after", kBoxes, [](Box& b, A a) { b.place.after = a.length(); }},
    {"rotate", kBoxes, [](Box& b, A a) { b.place.rotate = a.number(-3600, 3600); }},
    {"scale", kBoxes, [](Box& b, A a) { b.place.scale = a.number(0.01, 100); }},
    {"fill", kBoxes, set_fill},
 {"opacity", kBoxes, [](Box& b, A a) { b.paint.opacity = a.value().is_none() ? 1 : a.factor(0, 1); }},
 {"shadow", kBoxes, set_shadow},
    {"stroke", kBoxes, [](Box& b, A a) { b.paint.stroke = a.paint(); }},
    {"stroke_width", kBoxes, [](Box& b, A a) { b.paint.stroke_width = a.length(); }},
    {"dash", kBoxes, set_dash},
    {"radius", kBoxes, [](Box& b, A a) { b.paint.radius = a.length(); }},
    {"form", kBoxes, [](Box& b, A a) { b.paint.form = static_cast<Paint::Form>(a.choice(names_in<kForms>())); }, kForms},
    {"path", kBoxes, [](Box& b, A a) { b.paint.path = a.path(); }},
    {"clip", kBoxes, [](Box& b, A a) { b.paint.clip = a.flag(); }, kFlag},
    {"link", kBoxes, [](Box& b, A a) { b.linking.link = optional_name(a); }},
    {"target", kBoxes, [](Box& b, A a) { b.linking.target = optional_name(a); }},
    {"bookmark", kBoxes, [](Box& b, A a) { b.linking.bookmark = plain_text(a.text()); }},
    {"bookmark_level", kBoxes, [](Box& b, A a) { b.linking.bookmark_level = a.whole(1, 6); }},
    {"piece", kBoxes, [](Box& b, A a) { b.piece = plain_text(a.text()); }},
    {"alt", kBoxes, set_alt},
    {"read_as", kBoxes, set_role, kRoles},
    {"keep", kBoxes, [](Box& b, A a) { b.place.keep = a.flag(); }, kFlag},
    {"wide", kBoxes, [](Box& b, A a) { b.place.wide = a.flag(); }, kFlag},
    {"font", kBoxes, [](Box& b, A a) { b.style.font = font_list(a); }},
{"italic_font", kBoxes, [](Box& b, A a) { b.style.italic_font = a.value().is_none() ? nullptr : font_list(a); }},
    {"size", kBoxes, [](Box& b, A a) { b.style.size = type_size(a); }},
    {"min_size", kBoxes,
     [](Box& b,
        A a) { b.style.min_size = a.value().is_none() ? std::nullopt : std::optional(type_size(a)); }},
    {"weight", kBoxes, set_weight, kWeights},
    {"italic", kBoxes, [](Box& b, A a) { b.style.italic = a.flag(); }, kFlag},
    {"colour", kBoxes, [](Box& b, A a) { b.style.colour = a.colour(); }},
    {"icon_colour", kBoxes, [](Box& b, A a) { b.style.icon_colour = a.paint(); }},
    {"tint", kBoxes, [](Box& b, A a) { b.style.tint = a.paint(); }},
 {"outline", kBoxes, [](Box& b, A a) { b.style.outline = a.paint(); }},
 {"outline_width", kBoxes, [](Box& b, A a) { b.style.outline_width = a.length(); }},
 {"hyphenate", kBoxes, [](Box& b, A a) { b.style.hyphenation = static_cast<Hyphenation>(flag_or(a, names_in<kHyphenations>())); }, kHyphenations},
 {"line_height", kBoxes, [](Box& b, A a) { b.style.line_height = a.number(0.5, 10); }},
    {"case", kBoxes, [](Box& b, A a) { b.style.upper_case = a.choice(names_in<kCases>()) == 1; }, kCases},
    {"underline", kBoxes, [](Box& b, A a) { b.style.underline = a.flag(); }, kFlag},
    {"tracking", kBoxes, [](Box& b, A a) { b.style.tracking = a.number(-0.2, 2); }},
    {"features", kBoxes, [](Box& b, A a) { b.style.features = optional_name(a); }},
    {"direction", kBoxes,
     [](Box& b,
        A a) { b.style.mirrored = a.choice(names_in<kDirections>()) == 1 && a.resources().language.right_to_left(); }, kDirections},
    {"align", kAligned,
     set_align, kAligns},
    {"valign", kAligned,
     [](Box& b, A a) { b.valign = alignment(a, names_in<kVerticalAligns>()); }, kVerticalAligns},
    {"value", {text}, set_text},
    {"max_lines", {text}, [](Box& b, A a) { b.text().max_lines = a.whole(1, 1000); }},
    {"paragraph_gap", {text}, [](Box& b, A a) { b.text().paragraph_gap = a.length(); }},
    {"runover", {text}, [](Box& b, A a) { b.text().runover = a.length(); }},
    {"balance", {text}, [](Box& b, A a) { b.text().balance = a.flag(); }, kFlag},
    {"source", {image}, set_source},
    {"fit", {image}, [](Box& b, A a) { b.image().cover = a.choice(names_in<kFits>()) == 1; }, kFits},
    {"mirror", {image}, [](Box& b, A a) { b.image().mirror = a.flag(); }, kFlag},
    {"zoom", {image}, [](Box& b, A a) { b.image().zoom = a.value().is_none() ? 1 : a.factor(0.05, 20); }},
 {"pan_x", {image}, [](Box& b, A a) { b.image().pan_x = a.extent().value_or(Extent()); }},
 {"pan_y", {image}, [](Box& b, A a) { b.image().pan_y = a.extent().value_or(Extent()); }},
 {"bleed", {image}, set_bleed},
 {"gap", {row, column, grid, hex_grid, flow, use}, set_gap},
    {"split", {column, table}, [](Box& b, A a) { b.layout().split = static_cast<Split>(flag_or(a, names_in<kSplits>())); }, kSplits},
    {"columns", {grid, table, flow}, [](Box& b, A a) { b.layout().columns = a.columns(); }},
    {"row_gap", {grid, flow}, [](Box& b, A a) { b.layout().row_gap = a.length(); }},
    {"row_height", {grid, table}, [](Box& b, A a) { b.layout().row_height = a.length(); }},
    {"header", {table}, [](Box& b, A a) { b.layout().header = a.whole(0, 10); }},
    {"rule", {table}, [](Box& b, A a) { b.layout().rule = a.paint(); }},
    {"column_rule", {table}, [](Box& b, A a) { b.layout().column_rule = a.paint(); }},
    {"rule_width", {table}, [](Box& b, A a) { b.layout().rule_width = a.length(); }},
    {"cell_padding", {table}, [](Box& b, A a) { b.layout().cell_padding = a.insets(); }},
    {"along", {text, track}, set_along},
    {"ring", {track}, set_ring},
    {"start", {track}, [](Box& b, A a) { b.track().start = a.whole(0, 4000); }},
    {"cell_size", {track, hex_grid}, set_cell_size},
    {"thickness", {track}, [](Box& b, A a) { b.track().thickness = a.length(); }},
    {"point", {track}, [](Box& b, A a) { b.track().point = a.length(); }},
 {"cells", {hex_grid}, set_cells},
 {"rings", {hex_grid}, [](Box& b, A a) { b.hex_grid().rings = a.whole(0, 100); }},
 {"top", {hex_grid}, [](Box& b, A a) { b.hex_grid().is_flat = a.choice(names_in<kTops>()) == 1; }, kTops},
 {"shift", {hex_grid}, [](Box& b, A a) { b.hex_grid().shifts_first = a.choice(names_in<kShifts>()) == 1; }, kShifts},
});

}  // namespace

std::span<const Property> properties() { return kProperties; }

const Property* find_property(std::string_view name) {
  const auto* property = std::ranges::find(kProperties, name, &Property::name);
  return property == kProperties.end() ? nullptr : property;
}

}  // namespace hustings
