#include "generator/template/paint_values.hpp"

#include <fmt/format.h>

namespace hustings {
namespace {

constexpr std::size_t kMaxStops = 64;

std::vector<Gradient::Stop> stops_of(const Argument& colours, const std::optional<Argument>& places) {
  const std::vector<Argument> each = colours.items();
  if (each.size() < 2 || each.size() > kMaxStops)
    fail(colours.where(), fmt::format("a gradient takes a list of 2 to {} colours", kMaxStops));
  const std::vector<Argument> given = places ? places->items() : std::vector<Argument>();
  if (places && given.size() != each.size())
    fail(colours.where(),
         fmt::format("this gradient has {} colours and {} stops", each.size(), given.size()));
  std::vector<Gradient::Stop> stops;
  for (std::size_t i = 0; i < each.size(); ++i) {
    const double at =
        places ? given[i].factor(0, 1) : static_cast<double>(i) / static_cast<double>(each.size() - 1);
    if (i > 0 && at < stops.back().at) fail(colours.where(), "a gradient's stops cannot go backwards");
    stops.push_back({at, each[i].paint().value_or(Colour{.alpha = 0})});
  }
  return completed(stops);
}

Gradient gradient_of(const Argument& argument) {
  argument.require_keys({"linear", "radial", "stops", "angle", "centre"}, "gradient");
  const std::optional<Argument> linear = argument.field("linear");
  const std::optional<Argument> radial = argument.field("radial");
  const std::optional<Argument> colours = linear ? linear : radial;
  if (!colours || (linear && radial))
    fail(argument.where(), "a gradient is either 'linear' or 'radial'", "as in {linear: [red, blue]}");
  Gradient gradient{stops_of(*colours, argument.field("stops")), radial.has_value()};
  if (const auto angle = argument.field("angle")) {
    if (radial) fail(argument.where(), "only a linear gradient has an 'angle'");
    gradient.angle = angle->number(-3600, 3600);
  }
  if (const auto centre = argument.field("centre")) {
    if (linear) fail(argument.where(), "only a radial gradient has a 'centre'");
    const std::vector<Argument> shares = centre->items();
    if (shares.size() != 2) fail(argument.where(), "expected a centre such as [50%, 30%]");
    gradient.centre_across = shares[0].factor(0, 1);
    gradient.centre_down = shares[1].factor(0, 1);
  }
  return gradient;
}

Length signed_length(const Argument& argument) {
  const std::optional<Extent> extent = argument.extent();
  if (!extent || extent->share != 0) fail(argument.where(), "expected a length, such as 0.5mm or -1pt");
  return extent->length;
}

}  // namespace

void set_fill(Box& box, const Argument& argument) {
  box.paint.gradient = nullptr;
  if (argument.value().as<Record>() == nullptr) {
    box.paint.fill = argument.paint();
    return;
  }
  box.paint.gradient = std::make_shared<const Gradient>(gradient_of(argument));
  box.paint.fill = box.paint.gradient->average();
}

void set_shadow(Box& box, const Argument& argument) {
  box.paint.shadow.reset();
  if (argument.value().as<Record>() == nullptr) {
    if (argument.value().as<bool>() == nullptr) {
      if (const std::optional<Colour> colour = argument.paint()) box.paint.shadow = {.colour = *colour};
    } else if (argument.flag()) {
      box.paint.shadow = ShadowStyle();
    }
    return;
  }
  argument.require_keys({"colour", "x", "y", "blur"}, "shadow");
  ShadowStyle shadow;
  if (const auto colour = argument.field("colour")) shadow.colour = colour->colour();
  if (const auto x = argument.field("x")) shadow.offset.x = signed_length(*x);
  if (const auto y = argument.field("y")) shadow.offset.y = signed_length(*y);
  if (const auto blur = argument.field("blur")) shadow.blur = blur->length();
  box.paint.shadow = shadow;
}

}  // namespace hustings
